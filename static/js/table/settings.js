// The choice of level, rules and side: one tap asks for the new game.

import { byId } from "../parts/dom.js";
import { reveal } from "../parts/steady.js";

/** @param {import("./table.js").Table} table */
export function startSettings(table) {
  const settings = document.getElementById("settings");
  if (!(settings instanceof HTMLFormElement)) return;

  // The arrow keys also click a radio button, but only to pass through it.
  let byKey = false;
  settings.addEventListener("keydown", () => {
    byKey = true;
  });
  settings.addEventListener("pointerdown", () => {
    byKey = false;
  });
  settings.addEventListener("change", ({ target }) => {
    if (!byKey && target instanceof HTMLInputElement && target.type === "radio") settings.requestSubmit();
  });

  let [game, asking] = [table.field("game"), false];
  table.addEventListener("failed", () => showChoices(settings, table.board.data));
  table.addEventListener("drawn", () => {
    const [isNew, asked] = [table.field("game") !== game, asking];
    [game, asking] = [table.field("game"), table.asking];
    if (isNew) settings.reset();
    if (isNew || (asked && !asking)) showChoices(settings, table.board.data);
    if (isNew || byId("status").querySelector(".notice")) reveal(byId("status"));
  });
}

/**
 * @param {HTMLFormElement} settings
 * @param {DOMStringMap} played
 */
function showChoices(settings, played) {
  for (const input of settings.querySelectorAll("input")) {
    if (input.type === "radio") input.checked = played[input.name] === input.value;
  }
}
