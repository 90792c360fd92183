// A lesson or a puzzle. A move shows at once, and a line that answers it plays by itself.
import "./page.js";
import { Desk } from "./desk/desk.js";
import { byId, hit } from "./parts/dom.js";
import { DOUBLE_TAP_MS, isOnTheSameSpot, reveal } from "./parts/steady.js";

/** The least time between the player's move and the reply. */
const BEAT_MS = 350;
/** How long a move of a line stands, beyond the time that it takes to make. */
const STAND_MS = 600;
/** Even a slow double tap on the way to the next task must not give that task away. */
const SETTLE_MS = 1000;

/** When the player's last move ended. */
let movedAt = 0;
/** When the board last got a new task. */
let setAt = Date.now();
let timer = 0;

const desk = new Desk(tap);
const { board } = desk;

/**
 * @param {string} square
 * @param {number} at when the player tapped it
 */
function tap(square, at) {
  const held = board.held.join("-");
  if (square === board.held.at(-1) || board.data.state === "solved") return;
  const effect = board.show(square);
  // The second half of a double tap must not wipe away the answer to the first.
  if (effect === "held" || (effect === "unknown" && at - movedAt < DOUBLE_TAP_MS)) return;
  if (effect === "unknown") return desk.post({ square, held });
  movedAt = at;
  board.data.state = "thinking";
  desk.post({ square, held }, "move", BEAT_MS);
}

/** @param {number} moving how long the last move still takes to show, in milliseconds */
function playOn(moving) {
  clearTimeout(timer);
  if (document.getElementById("onward")) timer = setTimeout(() => desk.busy || desk.press("onward"), moving + STAND_MS);
}

desk.addEventListener("drawn", (event) => {
  const action = /** @type {CustomEvent} */ (event).detail;
  const isReply = action === "move" && board.data.state === "turn";
  const isShown = ["onward", "jump", "solution"].includes(action);
  playOn(isReply || isShown ? board.showLastMove() : 0);
  if (action === "next") setAt = Date.now();
  if (action === "jump") reveal(byId("about"));
  if (document.activeElement === document.body) board.focus();
  // From the board, Enter goes on without a walk past all the squares.
  if (board.data.state !== "turn" && action !== "onward" && document.querySelector("#board :focus-visible")) {
    document.querySelector(/** @type {"a"} */ ("#choices > *"))?.focus({ preventScroll: true });
  }
});

byId("desk").addEventListener("click", (event) => {
  const isEcho = event.detail > 0 && isOnTheSameSpot() && Date.now() - setAt < SETTLE_MS;
  if (isEcho && hit(event, "#choices button")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !desk.busy && !board.letGo()) desk.post({ do: "release" });
});

playOn(0);
