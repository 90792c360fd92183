// The analysis board. A move shows at once, and the best lines are searched deeper for as long as that gains depth.

import "./page.js";
import { keepComments } from "./analysis/comment.js";
import { AddressPage } from "./parts/addresspage.js";
import { byId, hit } from "./parts/dom.js";
import { DOUBLE_TAP_MS, reveal } from "./parts/steady.js";
import { revealBoard, stepByKeys } from "./parts/steps.js";

/** The pause before a deeper search, so that stepping quickly through a game starts none. */
const DEEPEN_MS = 150;

/** Where a move has just ended, and when. */
let landed = { square: "", at: 0 };
let timer = 0;

const page = new AddressPage(tap);
const { board } = page;

/**
 * @param {string} square
 * @param {number} at when the player tapped it
 */
function tap(square, at) {
  const held = board.held.join("-");
  const isDouble = square === landed.square && at - landed.at < DOUBLE_TAP_MS;
  if (isDouble || square === board.held.at(-1) || document.getElementById("question")) return;
  const effect = board.show(square);
  if (effect === "moved") {
    landed = { square, at };
    board.data.state = "waiting";
  }
  page.postTap(effect, square, held);
}

function deepen() {
  const query = document.getElementById("deeper")?.getAttribute("href");
  if (query && !page.busy) page.renew(`${page.address.pathname}/lines${query}`, byId("lines"));
}

function planDeepening() {
  clearTimeout(timer);
  timer = setTimeout(() => document.querySelector("[data-deepening]") && deepen(), DEEPEN_MS);
}

/** Scrolls the list of moves, and only that, to the one on the board. */
function followInList() {
  const list = document.getElementById("written");
  const move = document.querySelector("#written [aria-current]");
  if (list && move instanceof HTMLElement) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

page.addEventListener("idle", planDeepening);
page.addEventListener("drawn", (event) => {
  const action = /** @type {CustomEvent} */ (event).detail;
  if (action === "part") return;
  followInList();
  if (action === "step-2" || action === "line") board.showLastMove();
  if (action === "jump") revealBoard();
  if (action === "line") reveal(byId("stage"));
  reveal(document.querySelector("#question, #status .notice"));
});

document.addEventListener(
  "click",
  (event) => {
    if (!hit(event, "#deeper")) return;
    event.preventDefault();
    deepen();
  },
  { capture: true },
);

// After a move by mouse, the arrow keys go through the game and do not move the cursor.
byId("board").addEventListener("click", (event) => event.detail > 0 && hit(event, "button")?.blur());
stepByKeys((id, isHeld) => (isHeld && page.busy) || page.press(id));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || hit(event, "textarea") || page.busy) return;
  board.letGo();
  page.post({ do: "cancel" });
});

keepComments(page);
followInList();
planDeepening();
