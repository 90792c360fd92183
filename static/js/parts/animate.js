// Moves pieces smoothly. The board is always drawn as it ends up, and an
// animation only shows how it got there, so cutting one short loses nothing.

import { board, byId, parsePaths, pieceOn, placeOf } from "./board.js";
import { preferences } from "./preferences.js";
import { knock } from "./sound.js";

const OWN_STEP_MS = 130;
const HOP_MS = 380;
const FADE_MS = 320;
const SLOW_FACTOR = 2.5;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} shown where the piece should seem to be
 * @param {string} actual where it is
 * @returns {Keyframe}
 */
function seeming(shown, actual) {
  const [a, b] = [placeOf(shown), placeOf(actual)];
  return { translate: `${(a.column - b.column) * 100}% ${(a.row - b.row) * 100}%`, zIndex: 5 };
}

/**
 * @param {HTMLElement} piece
 * @param {string} from
 * @param {string} to where it now is
 */
export function slide(piece, from, to) {
  if (reducedMotion.matches) return;
  piece.animate([seeming(from, to), seeming(to, to)], { duration: OWN_STEP_MS, easing: "ease-out" });
}

/**
 * Lets a captured piece stand for a while, and then fade to its small mark.
 * @param {string} square
 * @param {number} delay in milliseconds
 * @returns {Animation[]}
 */
export function fadeTaken(square, delay) {
  if (reducedMotion.matches) return [];
  const whole = { scale: 1, opacity: 1, offset: 0 };
  return [byId(square).animate([whole], { pseudoElement: "::after", delay, duration: FADE_MS, fill: "backwards" })];
}

/** @type {Animation[]} */
let running = [];
/** @type {number[]} */
let timers = [];

/** Jumps to the end of the last move, if it is being shown. */
export function finishShowing() {
  for (const animation of running.splice(0)) animation.finish();
  for (const timer of timers.splice(0)) clearTimeout(timer);
}

/**
 * Shows the last move, hop by hop.
 * @param {boolean} [asked] by the player, who then gets to see it even with reduced motion
 */
export function showLastMove(asked = false) {
  finishShowing();
  const [path] = parsePaths(board().dataset.last ?? "");
  const end = path?.squares.at(-1);
  const piece = end && pieceOn(end);
  if (!path || !piece) return;

  const sound = path.jumped.length ? "capture" : "step";
  if (reducedMotion.matches && !asked) return knock(sound);
  const hopTime = HOP_MS * (preferences.slow ? SLOW_FACTOR : 1);
  const [delay, hops] = [asked ? hopTime : 0, path.squares.length - 1];
  const frames = path.squares.map((square) => ({
    ...seeming(square, end),
    ...(path.crowns && { "--rank": 0 }),
    easing: reducedMotion.matches ? "step-end" : "ease-in-out",
  }));
  running = [
    piece.animate(frames, { delay, duration: hops * hopTime, fill: "backwards" }),
    ...path.jumped.flatMap((square) => fadeTaken(square, delay + hops * hopTime)),
  ];
  timers = Array.from({ length: hops }, (_, i) => setTimeout(knock, delay + (i + 1) * hopTime, sound));
}
