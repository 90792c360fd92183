// A game between two people: the game's page, which also shows what the other does.

import { follow } from "./game/live.js";
import { page } from "./game.js";
import { byId } from "./parts/dom.js";
import { DOUBLE_TAP_MS } from "./parts/steady.js";

const about = () => byId("friend").dataset;

const headline = () => document.querySelector("#status strong")?.textContent;

let asked = headline();
let plies = Number(about().plies);
/** What the server has said that hidden fields should be, and that has not been asked for. @type {Map<string, string>} */
const announced = new Map();

/** A request on its way may bring the news with it, so this waits for that. */
function catchUp() {
  if (page.busy) return;
  const isBehind = [...announced].some(([field, value]) => page.field(field) !== value);
  announced.clear();
  if (isBehind) page.refresh();
}

/** One offer can take the place of another, and its yes must then arrive anew. */
function withholdYes() {
  document.getElementById("accept")?.animate({ visibility: ["hidden", "hidden"] }, DOUBLE_TAP_MS);
}

page.addEventListener("drawn", (event) => {
  const [action, before] = [/** @type {CustomEvent} */ (event).detail, plies];
  plies = Number(about().plies);
  document.title = about().title ?? "";
  if (headline() !== asked) withholdYes();
  asked = headline();
  if (plies > before + Number(action === "move")) page.board.showLastMove();
});
page.addEventListener("idle", catchUp);

follow(page.url, {
  seen: () => page.field("version"),
  told(field, value) {
    announced.set(field, value);
    catchUp();
  },
  present(there) {
    const sign = document.getElementById("presence");
    if (!sign) return;
    sign.className = there[Number(about().other)] ? "there" : "away";
    sign.textContent = byId("presence-words").dataset[sign.className] ?? "";
  },
});
