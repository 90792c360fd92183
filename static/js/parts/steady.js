// The second half of a double tap must not act on what the first half put under the finger.

import { hit } from "./dom.js";

export const DOUBLE_TAP_MS = 550;
const NEAR_PX = 48;
/** The last tap is kept across pages, since a link or a form can put a whole new one under the finger. */
const KEY = "dam-tap";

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
}

/** @param {string} selector of a control that stays under the finger, and would act twice */
export function oncePerDoubleTap(selector) {
  let tapped = 0;
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0 || !hit(event, selector)) return;
      if (Date.now() - tapped < DOUBLE_TAP_MS) swallow(event);
      else tapped = Date.now();
    },
    { capture: true },
  );
}

/** @returns {boolean} whether the finger came down where it did the time before, however long ago */
export function isOnTheSameSpot() {
  return near;
}

/**
 * Scrolls an element into view. That is the page's doing, so a double tap is still one.
 * @param {Element | null} element
 */
export function reveal(element) {
  const before = scrollY;
  element?.scrollIntoView({ block: "nearest" });
  if (last && scrollY !== before) last.scroll = scrollY;
}

/** @param {PointerEvent} event */
function press(event) {
  const [x, y, time] = [event.clientX, event.clientY, Date.now()];
  near = Boolean(last && Math.hypot(x - last.x, y - last.y) < NEAR_PX);
  const quick = last && near && time - last.time < DOUBLE_TAP_MS;
  // Whoever has scrolled since is aiming anew.
  const repeats = quick && (last?.scroll ?? scrollY) === scrollY;
  stray = Boolean(last && repeats && controlAt(last.x, last.y) !== last.on);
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
