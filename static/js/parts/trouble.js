// Says that an answer is slow, or that the server cannot be reached; then it tries again, by itself or at a tap.

import { byId } from "./dom.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

const SLOW_MS = 500;
const PATIENT_MS = 3000;

const banner = byId("trouble");
let wait = FIRST_WAIT_MS;
let timer = 0;
let slowTimer = 0;

/** @param {import("./queue.js").Request[]} requests that have no answer yet */
export function showWaiting(requests) {
  const sign = byId("waiting");
  clearTimeout(slowTimer);
  if (!requests.length) return sign.replaceChildren();
  const delay = requests.every(({ patient }) => patient) ? PATIENT_MS : SLOW_MS;
  slowTimer = setTimeout(() => sign.replaceChildren(sign.dataset.text ?? ""), delay);
}

/**
 * @param {{status: number, headers: Headers} | undefined} response if there was one
 * @param {() => void} retry
 */
export function showTrouble(response, retry) {
  const retryAfter = Number(response?.headers.get("Retry-After")) * 1000;
  const cause = response?.headers.get("Dam-Trouble") ?? (retryAfter ? "busy" : response ? "failed" : "offline");
  banner.hidden = false;
  byId("trouble-text").textContent = banner.dataset[cause] ?? "";

  clearTimeout(timer);
  // The spread keeps a crowd from coming back all at once.
  timer = setTimeout(retry, (retryAfter || wait) * (1 + Math.random() / 2));
  wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  byId("retry").onclick = retry;
  window.ononline = retry;
}

export function clearTrouble() {
  banner.hidden = true;
  clearTimeout(timer);
  wait = FIRST_WAIT_MS;
  window.ononline = null;
}
