// The board as one tab stop, with a cursor that goes over all 64 squares. On a
// dark square the cursor is the square's own button; #cursor stands in for the light ones.

import { board, byId, placeOf, squareAt, squares } from "./board.js";
import { form, onSwap, send } from "./form.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let cursor = squareAt({ column: 2, row: 5 }) ?? "";

export function startKeyboard() {
  placeCursor();
  onSwap(placeCursor);
  document.addEventListener("keydown", handleKey);
  form.addEventListener("click", (event) => event.target === byId("cursor") && send("square", cursor));
  form.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.name === "square") {
      cursor = target.value;
      placeCursor();
    }
  });
}

/** @returns {HTMLElement} what has the cursor */
export function placeCursor() {
  const [standIn, dark] = [byId("cursor"), document.getElementById(cursor)];
  for (const square of squares()) square.tabIndex = square === dark ? 0 : -1;
  standIn.hidden = Boolean(dark);
  if (dark) return dark;

  const { column, row } = placeOf(cursor);
  standIn.style.translate = `${column * 100}% ${row * 100}%`;
  standIn.setAttribute("value", cursor);
  standIn.setAttribute("aria-label", `${cursor}, ${standIn.dataset.label}`);
  return standIn;
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const [step, commands] = [STEPS[event.key], event.ctrlKey || event.metaKey];
  if (target.matches('textarea, input:not([type="radio"])') || event.altKey) return;

  if (commands && event.key.toLowerCase() === "z") send("do", event.shiftKey ? "redo" : "undo");
  else if (event.key === "Escape" && document.getElementById("question")) send("do", "cancel");
  else if (event.key === "Escape" && board().querySelector('[data-mark~="selected"]')) send("do", "release");
  else if (step && !commands && board().contains(target)) moveCursor(...step);
  else return;
  event.preventDefault();
}

/**
 * @param {number} right
 * @param {number} down
 */
function moveCursor(right, down) {
  const { column, row } = placeOf(cursor);
  cursor = squareAt({ column: column + right, row: row + down }) ?? cursor;
  placeCursor().focus();
}
