// The game page. The server decides everything; these parts only make it feel instant.

import { startDragging } from "./parts/drag.js";
import { startKeyboard } from "./parts/keyboard.js";
import { startRequests } from "./parts/requests.js";
import { startSettings } from "./parts/settings.js";
import { startSpeaking } from "./parts/speak.js";
import { startTools } from "./parts/tools.js";

startRequests();
startDragging();
startKeyboard();
startSpeaking();
startSettings();
startTools();

// A page that comes back from the browser's memory may show a game that has moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
