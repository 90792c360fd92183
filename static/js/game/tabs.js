// Keeps a tab from showing, or going on with, a game that another tab has moved past.

/** @param {import("./page.js").GamePage} page */
export function keepUpWithOtherTabs(page) {
  const channel = new BroadcastChannel(`dam ${page.url}`);
  channel.postMessage(page.moment);
  page.addEventListener("moved", () => channel.postMessage(page.moment));
  // A busy tab's requests are for a position that is gone. An idle tab catches up when it is looked at.
  channel.addEventListener("message", ({ data }) => data !== page.moment && page.busy && page.refresh());

  const catchUp = () => document.hidden || page.busy || page.asking || page.refresh();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("pageshow", (event) => event.persisted && page.refresh());
}
