// The keys that stand for a game's buttons.

import { hit } from "../parts/dom.js";

/** @param {import("./table.js").Table} table */
export function startShortcuts(table) {
  document.addEventListener("keydown", (event) => {
    if (hit(event, "textarea, input, dialog") || event.altKey) return;
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
      document.getElementById(event.shiftKey ? "redo" : "undo")?.click();
    else if (event.key === "Escape" && table.asking) table.act("cancel");
    else if (event.key === "Escape" && table.board.held.length) table.taps.release();
    else return;
    event.preventDefault();
  });
}
