// The game's one form, through which everything reaches the server.

import { byId } from "./board.js";

export const form = /** @type {HTMLFormElement} */ (byId("play"));

/**
 * @param {string} name of a hidden field
 * @returns {string}
 */
export const field = (name) => form.querySelector(`input[name="${name}"]`)?.getAttribute("value") ?? "";

/**
 * Sends the form as if a button had been pressed.
 * @param {"square" | "do"} name
 * @param {string} value
 */
export function send(name, value) {
  const button = Object.assign(document.createElement("button"), { name, value, hidden: true });
  form.append(button);
  form.requestSubmit(button);
  button.remove();
}

/** @param {() => void} listener called each time the server's fragment has been drawn */
export const onSwap = (listener) => document.addEventListener("htmx:after:swap", listener);
