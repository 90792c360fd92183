// A page with a game. The server decides everything; the script only makes it feel instant.

import "./page.js";
import { byId } from "./parts/dom.js";
import { startMenu } from "./table/menu.js";
import { startSheet } from "./table/sheet.js";
import { startShortcuts } from "./table/shortcuts.js";
import { Table } from "./table/table.js";
import { keepUpWithOtherTabs } from "./table/tabs.js";
import { startTools, tidyAddress } from "./table/tools.js";

export const table = new Table(/** @type {HTMLFormElement} */ (byId("play")));
startShortcuts(table);
startMenu();
startSheet(table);
startTools(table.board);
keepUpWithOtherTabs(table);

// What the address had the page say, ask or open is not to come back with a reload.
if (location.search) tidyAddress();
