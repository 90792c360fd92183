// The new-game sheet. Without the script, its link loads the page with the sheet open.

import { byId, hit } from "../parts/dom.js";
import { reveal } from "../parts/steady.js";

/** @param {import("./table.js").Table} table */
export function startSheet(table) {
  const sheet = document.getElementById("new-game");
  if (!(sheet instanceof HTMLDialogElement)) return;
  const [settings, problem] = [/** @type {HTMLFormElement} */ (byId("settings")), byId("sheet-problem")];
  if (sheet.open) {
    sheet.removeAttribute("open");
    sheet.showModal();
  }

  document.addEventListener("click", (event) => {
    if (hit(event, "#chip, #to-sheet")) {
      showChoices(settings, table.board.data);
      problem.replaceChildren();
      sheet.showModal();
    } else if (hit(event, "#close-sheet") || event.target === sheet) sheet.close();
    else return;
    event.preventDefault();
  });

  table.addEventListener("failed", () => sheet.close());
  table.addEventListener("drawn", (event) => {
    if (/** @type {CustomEvent} */ (event).detail !== "new") return;
    const [position, notice] = [/** @type {HTMLInputElement} */ (settings.elements.namedItem("fen")), noticeText()];
    if (notice && position.value) {
      problem.replaceChildren(notice);
      sheet.scrollTo(0, 0);
      return;
    }
    position.value = "";
    sheet.close();
    reveal(byId("status"));
    if (table.asking) [...byId("question").querySelectorAll("button")].at(-1)?.focus();
    else table.board.focus();
  });
}

/** @returns {string | undefined} */
const noticeText = () => byId("status").querySelector(".notice")?.textContent;

/**
 * @param {HTMLFormElement} settings
 * @param {DOMStringMap} played
 */
function showChoices(settings, played) {
  for (const input of settings.querySelectorAll("input")) {
    if (input.type === "radio") input.checked = played[input.name] === input.value;
    const toggle = input.type === "checkbox" && document.getElementById(input.name);
    if (toggle) input.checked = toggle.ariaPressed === "true";
  }
}
