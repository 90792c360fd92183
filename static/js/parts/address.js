// Keeps the address at what the page shows, so that a reload and the other language come back to the same place.

/** WebKit throws after 100 changes of address in 10 seconds, which a held key would make. */
const LEAST_MS = 150;

let shown = "";
let timer = 0;

/** @param {string} address a path, with or without a query */
export function showAddress(address) {
  shown = address;
  for (const link of document.querySelectorAll("a.language")) {
    link.setAttribute("href", `${address}${address.includes("?") ? "&" : "?"}lang=${link.getAttribute("lang")}`);
  }
  if (timer) return;
  history.replaceState(null, "", address);
  timer = setTimeout(() => {
    timer = 0;
    if (shown !== address) showAddress(shown);
  }, LEAST_MS);
}
