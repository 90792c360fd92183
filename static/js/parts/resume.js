// An analysis is only in its address. This remembers the last one for as long as the tab
// is open, so that the menu and the tabs lead back to it and not to an empty board.

import { hit } from "./dom.js";

const KEY = "dam-analysis";

/** @returns {string} the rules and the position on the page's board */
function shown() {
  const { variant, fen } = document.getElementById("board")?.dataset ?? {};
  return `${variant} ${fen}`;
}

/** @param {string} address of the analysis on the page */
export function rememberAnalysis(address) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address, position: shown() }));
  } catch {
    // Without storage, Back still leads there.
  }
}

export function resumeAnalysis() {
  document.addEventListener("click", (event) => {
    const link = hit(event, 'a[href="/analysis"], .editor #to-board');
    if (!link || event.defaultPrevented) return;
    const last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    // A position that has been edited goes to the board as it is.
    if (last && (!link.closest(".editor") || last.position === shown())) link.setAttribute("href", last.address);
  });
}
