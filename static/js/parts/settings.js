// The choice of level, rules and side: one tap asks for the new game.

import { board, byId } from "./board.js";
import { field, onSwap } from "./form.js";

export function startSettings() {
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

  let [game, asking] = [field("game"), false];
  onSwap(() => {
    const [isNew, asked] = [field("game") !== game, asking];
    [game, asking] = [field("game"), Boolean(document.getElementById("question"))];
    if (isNew) settings.reset();
    if (isNew || (asked && !asking)) showChoices(settings);
    if (isNew || byId("status").querySelector(".notice")) byId("status").scrollIntoView({ block: "nearest" });
  });
}

/** @param {HTMLFormElement} settings */
function showChoices(settings) {
  for (const input of settings.querySelectorAll("input")) {
    if (input.type === "radio") input.checked = board().dataset[input.name] === input.value;
  }
}
