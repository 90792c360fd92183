// Tells a screen reader what a swap has changed.

import { byId } from "./dom.js";

/** @param {HTMLElement} target of the swaps, with #status and #board in it */
export function speakAcross(target) {
  let spoken = byId("status").textContent;
  document.addEventListener("htmx:after:swap", () => {
    const status = byId("status");
    const isNews = status.textContent !== spoken || status.querySelector(".notice");
    spoken = status.textContent;
    // A new text node is announced even if it has the same words.
    if (isNews && !target.querySelector('[data-state="thinking"]')) byId("announcer").replaceChildren(spoken ?? "");
  });
}
