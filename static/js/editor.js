// The editor: each tap puts a piece on the board, in the order that they were made.

import "./page.js";
import { AddressPage } from "./parts/addresspage.js";
import { byId, hit } from "./parts/dom.js";

/** @type {AddressPage} */
const page = new AddressPage((square) => page.post({ square }));

// A link onward would lose a FEN that is typed but not yet set up, so a click on one sets it up first.
document.addEventListener(
  "click",
  (event) => {
    const form = /** @type {HTMLFormElement} */ (byId("typed"));
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("fen"));
    if (!hit(event, "#onward a") || field.value === field.defaultValue) return;
    event.preventDefault();
    form.requestSubmit();
  },
  { capture: true },
);
