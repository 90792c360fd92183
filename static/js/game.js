// A page with a game. The server decides everything; the script only makes it feel instant.

import "./page.js";
import { byId } from "./parts/dom.js";
import { startSettings } from "./table/settings.js";
import { startShortcuts } from "./table/shortcuts.js";
import { Table } from "./table/table.js";
import { keepUpWithOtherTabs } from "./table/tabs.js";
import { startTools } from "./table/tools.js";

const table = new Table(byId("play"));
startShortcuts(table);
startSettings(table);
startTools(table.board);
keepUpWithOtherTabs(table);

// What the address had the page say or ask is not to come back with a reload.
if (new URLSearchParams(location.search).has("at")) history.replaceState(null, "", location.pathname);
