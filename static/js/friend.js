// A game between two people: the game's page, which also shows what the other does.
import { table } from "./game.js";
import { byId } from "./parts/dom.js";
import { DOUBLE_TAP_MS } from "./parts/steady.js";
import { follow } from "./table/live.js";

const about = () => byId("friend").dataset;
const version = () => Number(table.field("version"));

const headline = () => document.querySelector("#status strong")?.textContent;

let asked = headline();
let plies = Number(about().plies);
/** A version that the server has told of, and that has not been asked for. @type {number | undefined} */
let announced;

/** A request on its way may bring the news with it, so this waits for that. */
function catchUp() {
  if (table.busy || announced === undefined) return;
  if (announced !== version()) table.refresh();
  announced = undefined;
}

/** One offer can take the place of another, and its yes must then arrive anew. */
function withholdYes() {
  document.getElementById("accept")?.animate({ visibility: ["hidden", "hidden"] }, DOUBLE_TAP_MS);
}

table.addEventListener("drawn", (event) => {
  const [action, before] = [/** @type {CustomEvent} */ (event).detail, plies];
  plies = Number(about().plies);
  document.title = about().title ?? "";
  if (headline() !== asked) withholdYes();
  asked = headline();
  if (plies > before + Number(action === "move")) table.board.showLastMove();
});
table.addEventListener("idle", catchUp);

follow(`${table.url}/events`, {
  seen: version,
  changed(to) {
    announced = to;
    catchUp();
  },
  present(there) {
    const sign = document.getElementById("presence");
    if (!sign) return;
    sign.className = there[Number(about().other)] ? "there" : "away";
    sign.textContent = byId("presence-words").dataset[sign.className] ?? "";
  },
  poll: () => table.busy || table.refresh(),
});
