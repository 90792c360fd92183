// Keeps a screen reader, and anyone without a pointer, informed across swaps.

import { board, byId } from "./board.js";
import { onSwap } from "./form.js";
import { placeCursor } from "./keyboard.js";

export function startSpeaking() {
  let spoken = byId("status").textContent;
  onSwap(() => {
    const status = byId("status");
    const isNews = status.textContent !== spoken || status.querySelector(".notice");
    spoken = status.textContent;
    // A new text node is announced even if it has the same words.
    if (isNews && board().dataset.state !== "thinking") byId("announcer").replaceChildren(spoken ?? "");
  });

  // A swap can remove the button that has the focus, such as a question's.
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener("htmx:before:swap", () => {
    focused = document.activeElement;
  });
  onSwap(() => {
    document.getElementById("question")?.scrollIntoView({ block: "nearest" });
    if (!focused?.isConnected && document.activeElement === document.body) placeCursor().focus({ preventScroll: true });
  });
}
