// Taps and drags by mouse or finger. A drag is sent as the taps that it stands for.

import { board, byId, pieceOn, squareUnder } from "./board.js";
import { form, send } from "./form.js";
import { selected, waysOn } from "./predict.js";

const THRESHOLD_PX = 3;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} start
 * @property {string} from
 * @property {HTMLElement} piece
 * @property {(string | undefined)[]} crossed the squares that the pointer has been over, in order; none before it has moved
 */

/** @type {Drag | undefined} */
let drag;

/** The press has been sent as a tap, so the click that may follow it must not be. */
let pressSent = false;

export function startDragging() {
  form.addEventListener("pointerdown", press);
  form.addEventListener("click", click);
  addEventListener("pointermove", move);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", (event) => event.pointerId === drag?.start.pointerId && putBack());
  addEventListener("blur", putBack);
}

/** @param {PointerEvent} event */
function press(event) {
  putBack();
  pressSent = false;
  const square = event.target instanceof Element ? event.target.closest('[name="square"]') : null;
  const piece = square && pieceOn(square.id);
  if (!event.isPrimary || event.button !== 0 || !square || !piece?.classList.contains(board().dataset.side ?? ""))
    return;
  if (board().dataset.state !== "turn") return;

  pressSent = true;
  send("square", square.id);
  if (selected() === square.id) drag = { start: event, from: square.id, piece, crossed: [] };
}

/** @param {MouseEvent} event */
function click(event) {
  // A click from the keyboard has no press before it, and a detail of 0.
  const followsPress = pressSent && event.detail > 0;
  pressSent = false;
  if (followsPress) return event.preventDefault();
  const lightSquare = event.target === board() && squareUnder(event);
  if (lightSquare) send("square", lightSquare);
}

/** @param {PointerEvent} event */
function move(event) {
  if (event.pointerId !== drag?.start.pointerId) return;
  const distance = Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY);
  if (distance < THRESHOLD_PX && !drag.crossed.length) return;
  drag.crossed.push(squareUnder(event));

  const { x, y, width } = byId(drag.from).getBoundingClientRect();
  const translate = `${event.clientX - x - width / 2}px ${event.clientY - y - width / 2}px`;
  Object.assign(drag.piece.style, { translate, scale: "1.2", zIndex: "6" });
}

/** @param {PointerEvent} event */
function drop(event) {
  if (event.pointerId !== drag?.start.pointerId) return;
  const to = squareUnder(event);
  if (to && drag.crossed.length && selected() === drag.from) {
    for (const square of tapsFor(drag, to)) send("square", square);
  }
  putBack();
}

/**
 * Finds the landings that lead to where the piece was dropped: those that the
 * pointer went through, or else any, if they all take the same pieces.
 * @param {Drag} drag
 * @param {string} to
 * @returns {string[]}
 */
function tapsFor({ from, crossed }, to) {
  const ways = waysOn()
    .flatMap(({ squares, jumped }) =>
      squares.map((_, i) => ({ taps: squares.slice(0, i + 1), takes: jumped.slice(0, i + 1) })),
    )
    .filter(({ taps }) => taps.at(-1) === to)
    .sort((a, b) => a.taps.length - b.taps.length);
  const trail = [...crossed, to];
  const followed = ways.find(({ taps }) => {
    let passed = 0;
    for (const square of trail) if (square && square === taps[passed]) passed++;
    return passed === taps.length;
  });
  if (followed) return followed.taps;
  if (to === from) return [];
  if (ways[0] && new Set(ways.map(({ takes }) => String(takes.sort()))).size === 1) return ways[0].taps;
  // The server says why not. On another of the player's pieces, it would select that instead.
  return document.getElementById(to) && pieceOn(to) ? [] : [to];
}

function putBack() {
  drag?.piece.removeAttribute("style");
  drag = undefined;
}
