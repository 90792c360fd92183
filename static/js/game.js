// A page with a game. The server decides everything; the script only makes it feel instant.

import "./page.js";
import { byId } from "./parts/dom.js";
import { startSettings } from "./table/settings.js";
import { startShortcuts } from "./table/shortcuts.js";
import { Table } from "./table/table.js";
import { startTools } from "./table/tools.js";

const table = new Table(byId("play"));
startShortcuts(table);
startSettings(table);
startTools(table.board);

// A page that comes back from the browser's memory may show a game that has moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
