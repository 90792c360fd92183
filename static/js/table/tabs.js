// Keeps a tab from showing, or going on with, a game that another tab has moved past.

/** @param {import("./table.js").Table} table */
export function keepUpWithOtherTabs(table) {
  const channel = new BroadcastChannel(`dam ${table.url}`);
  channel.postMessage(table.moment);
  table.addEventListener("moved", () => channel.postMessage(table.moment));
  // What this tab has on its way is for a position that is gone. An idle tab waits until it is looked at.
  channel.addEventListener("message", ({ data }) => data !== table.moment && table.busy && table.refresh());

  const catchUp = () => document.hidden || table.busy || table.asking || table.refresh();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("pageshow", (event) => event.persisted && table.refresh());
}
