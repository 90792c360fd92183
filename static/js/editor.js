// The editor: each tap puts a piece on the board, in the order that they were made.

import "./page.js";
import { Desk } from "./desk/desk.js";

/** @type {Desk} */
const desk = new Desk((square) => desk.post({ square }));
