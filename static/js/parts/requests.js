// Follows each request through HTMX's queue: shows taps ahead of their answers,
// asks for the computer's move, and goes back to the truth when a request fails.

import htmx from "../../third_party/htmx/htmx.esm.min.js";
import { finishShowing, showLastMove } from "./animate.js";
import { board } from "./board.js";
import { field, form, send } from "./form.js";
import { predictTap, readHeld } from "./predict.js";
import { clearTrouble, showTrouble } from "./trouble.js";

/** The least time between the player's move and the computer's. */
const BEAT_MS = 350;

/**
 * The parts of HTMX's request context that are used here.
 * @typedef {object} Context
 * @property {{body: FormData}} request
 * @property {{status: number, headers: Headers}} [response]
 * @property {string} text
 * @property {typeof fetch} fetch
 */

/**
 * @typedef {object} Pending
 * @property {string} action the field "do", or "tap" or "new"
 * @property {boolean} shown the board already shows its outcome
 * @property {boolean} afterUndo it is meant for the position that an undo in the queue will bring
 * @property {boolean} [answered]
 */

/** The requests that are queued or under way. @type {Map<Context, Pending>} */
const pending = new Map();

/** The last fragment that the server sent, whether or not it was drawn. */
let truth = form.innerHTML;

/** After any other action, the paths on the board cannot be trusted until its answer comes. */
const FORESEEABLE = ["tap", "hint", "reply"];

/**
 * @param {string} name
 * @param {(context: Context, event: Event) => void} listener
 */
function on(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event));
}

export function startRequests() {
  readHeld();
  on("config:request", begin);
  on("before:request", leave);
  on("after:request", receive);
  on("after:swap", drawn);
  on("finally:request", end);
  htmx.process(document.body);
  askForReply();
}

/**
 * @param {Context} context
 * @param {Event} event
 */
function begin(context, event) {
  const square = context.request.body.get("square");
  const action = square ? "tap" : String(context.request.body.get("do") ?? "new");
  let outcome = "unknown";
  const earlier = Array.from(pending.values(), (request) => request.action);
  if (square && earlier.every((action) => FORESEEABLE.includes(action))) {
    finishShowing();
    outcome = predictTap(String(square));
  }
  if (outcome === "needless") return event.preventDefault();
  if (action === "reply") context.fetch = fetchAfterBeat;
  pending.set(context, { action, shown: outcome === "shown", afterUndo: earlier.includes("undo") });
}

/**
 * @param {Context} context
 * @param {Event} event
 */
function leave(context, event) {
  const request = pending.get(context);
  if (!request) return event.preventDefault(); // it was queued behind one that failed
  // With its old stamp, the server would take such a tap for a late one and drop it.
  if (request.afterUndo && request.action === "tap" && !form.querySelector(".notice")) {
    context.request.body.set("at", field("at"));
  }
}

/** @type {typeof fetch} */
async function fetchAfterBeat(...request) {
  const [response] = await Promise.all([fetch(...request), new Promise((resolve) => setTimeout(resolve, BEAT_MS))]);
  return response;
}

/**
 * @param {Context} context
 * @param {Event} event
 */
function receive(context, event) {
  const [request, headers] = [pending.get(context), context.response?.headers];
  // Anything else is an error page, perhaps a proxy's, and does not belong on the table.
  if (!request || !(headers?.has("Dam-Fragment") || headers?.has("HX-Redirect"))) return event.preventDefault();
  request.answered = true;
  truth = context.text;
  clearTrouble();
  // Drawing this answer would take back the later taps that the board shows.
  if ([...pending.values()].some((later) => later !== request && later.shown)) event.preventDefault();
  else if (request.action !== "hint") finishShowing();
}

/** @param {Context} context */
function drawn(context) {
  readHeld();
  const action = pending.get(context)?.action;
  if (action === "reply" || action === "redo") showLastMove();
}

/** @param {Context} context */
function end(context) {
  const request = pending.get(context);
  pending.delete(context);
  if (request?.answered) askForReply();
  else if (request) fail(request, context);
}

function askForReply() {
  const waiting = board().dataset.state === "thinking" && !document.getElementById("question");
  if (waiting && pending.size === 0) send("do", "reply");
}

/**
 * Drops the queue, draws the last true position, and tries again. A move is
 * never sent again by itself: the player sees where things stand first.
 * @param {Pending} request
 * @param {Context} context
 */
function fail(request, context) {
  pending.clear();
  htmx.swap({ text: truth, target: form, sourceElement: form, swap: "innerMorph" });
  showTrouble(context.response, () => {
    // "cancel" changes nothing, and is answered with the game as it stands.
    if (pending.size === 0) send("do", ["reply", "hint"].includes(request.action) ? request.action : "cancel");
  });
}
