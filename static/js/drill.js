// A lesson or a puzzle. A move shows at once, and so does its first reply. The player steps through the rest of a line.
import "./page.js";
import { AddressPage } from "./parts/addresspage.js";
import { byId, hit } from "./parts/dom.js";
import { DOUBLE_TAP_MS, isOnTheSameSpot, reveal } from "./parts/steady.js";

/** The least time between the player's move and the reply. */
const BEAT_MS = 350;
/** How long a wrong move stands before its reply. */
const STAND_MS = 600;
/** For this long after a new task, a tap on the same spot cannot ask for its hint or solution. */
const SETTLE_MS = 1000;
/** The buttons that go through a line, by their keys. */
const STEPS = { ArrowLeft: "step-1", ArrowRight: "step-2" };

/** When the player's last move ended. */
let movedAt = 0;
/** When the board last got a new task. */
let setAt = Date.now();
/** Which of a series it is. */
let task = byId("taps").dataset.task;
/** When the series last went on. A tap from before was meant for the task before. */
let changedAt = 0;
let timer = 0;
/** Whether the latest step went forward, and so has a move to show. */
let isStepOn = false;

export const page = new AddressPage(tap);
const { board } = page;

/**
 * @param {string} square
 * @param {number} at when the player tapped it
 */
function tap(square, at) {
  const held = board.held.join("-");
  if (at < changedAt || square === board.held.at(-1) || board.data.state === "solved") return;
  const effect = board.show(square);
  // The second half of a double tap must not wipe away the answer to the first.
  if (effect === "unknown" && at - movedAt < DOUBLE_TAP_MS) return;
  if (effect !== "moved") return page.postTap(effect, square, held);
  movedAt = at;
  board.data.state = "thinking";
  page.post({ square, held }, "move", BEAT_MS);
}

/**
 * Goes one move back or on in a line, in its turn. Prøv igen does not wait for it.
 * @param {string} id the button's
 */
function step(id) {
  clearTimeout(timer);
  page.later(() => {
    const to = document.querySelector(`#${id}[data-action]`)?.getAttribute("href");
    isStepOn = id === STEPS.ArrowRight;
    if (to) page.follow(to, "onward");
  });
}

/** From the board, the keyboard goes on without a walk past all the squares. */
function focusChoice() {
  const hasLine = document.getElementById("steps");
  if (!document.querySelector(hasLine ? "#board :focus" : "#board :focus-visible")) return;
  document.querySelector(/** @type {"a"} */ ("#choices > *"))?.focus({ preventScroll: true });
}

page.addEventListener("drawn", (event) => {
  const action = /** @type {CustomEvent} */ (event).detail;
  const isReply = action === "move" && board.data.state === "turn";
  clearTimeout(timer);
  if (isReply || ["jump", "solution"].includes(action) || (action === "onward" && isStepOn)) board.showLastMove();
  if (action === "move" && !isReply) timer = setTimeout(() => page.busy || step(STEPS.ArrowRight), STAND_MS);
  if (task !== byId("taps").dataset.task) {
    task = byId("taps").dataset.task;
    setAt = changedAt = Date.now();
  }
  if (action === "jump") reveal(byId("about"));
  if (document.activeElement === document.body) board.focus();
  if (board.data.state !== "turn" && action !== "onward") focusChoice();
  if (action === "solution") document.getElementById(STEPS.ArrowRight)?.focus({ preventScroll: true });
});

byId("address-page").addEventListener(
  "click",
  (event) => {
    const button = hit(event, "#steps > a");
    if (!button || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    step(button.id);
  },
  { capture: true },
);

// A board that has the focus keeps the arrows for its cursor.
addEventListener(
  "keydown",
  (event) => {
    const id = STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!id || !isPlain || !document.getElementById(id) || hit(event, "#stage")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(event.repeat && page.busy)) step(id);
  },
  { capture: true },
);

byId("address-page").addEventListener("click", (event) => {
  const isEcho = event.detail > 0 && isOnTheSameSpot() && Date.now() - setAt < SETTLE_MS;
  if (isEcho && hit(event, "#choices button")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !page.busy && !board.letGo()) page.post({ do: "release" });
});
