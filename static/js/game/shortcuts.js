// The keys that stand for a game's buttons.

import { hit } from "../parts/dom.js";

/** @param {import("./page.js").GamePage} page */
export function startShortcuts(page) {
  document.addEventListener("keydown", (event) => {
    if (hit(event, "textarea, input, dialog") || event.altKey) return;
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
      document.getElementById(event.shiftKey ? "redo" : "undo")?.click();
    else if (event.key === "Escape" && page.asking) page.act("cancel");
    else if (event.key === "Escape" && page.board.held.length) page.taps.release();
    else return;
    event.preventDefault();
  });
}
