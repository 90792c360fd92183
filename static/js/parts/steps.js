// What the pages that go through a game have in common.

import { byId, hit } from "./dom.js";
import { reveal } from "./steady.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { Home: "step-0", ArrowLeft: "step-1", ArrowRight: "step-2", End: "step-3" };

/**
 * A field keeps its keys, and so does a board that has the focus.
 * @param {(id: string, isHeld: boolean) => void} press is given the button's id
 */
export function stepByKeys(press) {
  addEventListener(
    "keydown",
    (event) => {
      const step = KEYS[event.key];
      if (!step || hit(event, "input, textarea, #stage") || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      press(step, event.repeat);
    },
    { capture: true },
  );
}

/** Brings the buttons, the board and the words above it into view, after a tap further down the page. */
export function revealBoard() {
  reveal(byId("steps"));
  reveal(byId("status"));
}
