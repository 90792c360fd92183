// The second half of a double tap must not act on what the first half put under the finger, nor press a button again.

import { hit } from "./dom.js";

export const DOUBLE_TAP_MS = 550;
const NEAR_PX = 48;
/** The last tap is kept across pages, since a link or a form can put a whole new one under the finger. */
const KEY = "dam-tap";
/** The buttons that change something. A second tap on a square does nothing more, and steps are meant to be tapped fast. */
const ONCE = "button[data-action]:not(#steps *)";

/** @typedef {{x: number, y: number, time: number, on: string, scroll?: number}} Tap */

/** @type {Tap | undefined} */
let last;
let stray = false;
let near = false;

export function ignoreStrayTaps() {
  try {
    last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    addEventListener(
      "pagehide",
      () => last && sessionStorage.setItem(KEY, JSON.stringify({ ...last, scroll: undefined })),
    );
  } catch {
    // Without storage, each page starts afresh.
  }
  addEventListener("pointerdown", press, { capture: true });
  // A click from the keyboard has a detail of 0, and no press of its own.
  addEventListener("click", (event) => event.detail > 0 && stray && swallow(event), { capture: true });
  // A held Enter presses its button again and again, and then whichever gets the focus.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && hit(event, ONCE) && swallow(event));
}

/** @returns {boolean} whether the finger came down where it did the time before, however long ago */
export function isOnTheSameSpot() {
  return near;
}

/**
 * Scrolls an element into view. Unlike the player's own scrolling, this does not end a double tap.
 * @param {Element | null} element
 */
export function reveal(element) {
  const before = scrollY;
  element?.scrollIntoView({ block: "nearest" });
  if (last && scrollY !== before) last.scroll = scrollY;
}

/** @param {PointerEvent} event */
function press(event) {
  const x = event.clientX;
  const y = event.clientY;
  const time = Date.now();
  near = Boolean(last && Math.hypot(x - last.x, y - last.y) < NEAR_PX);
  // A tap after the player has scrolled is deliberate.
  const isQuick = last && time - last.time < DOUBLE_TAP_MS && (last.scroll ?? scrollY) === scrollY;
  const isAgain = hit(event, ONCE) && controlAt(x, y) === last?.on;
  stray = Boolean(last && isQuick && (isAgain || (near && controlAt(last.x, last.y) !== last.on)));
  if (stray) swallow(event);
  else last = { x, y, time, on: controlAt(x, y), scroll: scrollY };
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {string} what a tap there does. A swap can give an element another meaning, so the element itself will not do.
 */
function controlAt(x, y) {
  const control = document.elementFromPoint(x, y)?.closest("a, button, input, label, summary, dialog");
  if (control?.closest("#steps")) return control.id; // each step changes where it leads, but not what it does
  const isOpen = control?.matches("details[open] > summary");
  return JSON.stringify([
    isOpen,
    control?.tagName,
    ...["id", "name", "value", "href", "aria-pressed"].map((name) => control?.getAttribute(name)),
  ]);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
