// Shows a tap before the server has answered it, from the legal paths that the fragment lists.

import { fadeTaken, slide } from "./animate.js";
import { board, byId, parsePaths, pieceOn, setMark, squares } from "./board.js";
import { field } from "./form.js";
import { knock } from "./sound.js";

/** The move in progress: the selected piece's square, then each landing. @type {string[]} */
let held = [];

/** Forgets all predictions, and takes the move in progress from the fragment. */
export function readHeld() {
  held = field("held").match(/[^-]+/g) ?? [];
}

/** @returns {string | undefined} where the selected piece stands */
export const selected = () => held.at(-1);

/**
 * @param {string[]} begun
 * @returns {import("./board.js").Path[]}
 */
const pathsFrom = (begun) =>
  parsePaths(board().dataset.paths ?? "").filter((path) => begun.every((square, i) => path.squares[i] === square));

/** @returns {{squares: string[], jumped: string[]}[]} what remains of each path that the selected piece can take */
export function waysOn() {
  return (held.length ? pathsFrom(held) : []).map((path) => ({
    squares: path.squares.slice(held.length),
    jumped: path.jumped.slice(held.length - 1),
  }));
}

/**
 * @param {string} square
 * @returns {"shown" | "needless" | "unknown"} needless if the server would ignore it; unknown if only the server can say
 */
export function predictTap(square) {
  if (board().dataset.state === "thinking" || square === selected()) return "needless";
  const [from, [path]] = [selected(), pathsFrom([...held, square])];
  if (from && path) hop(path, from, square);
  else if (held.length < 2 && pathsFrom([square]).length) held = [square];
  else return "unknown";

  setMark("selected", held.slice(-1));
  setMark(
    "target",
    waysOn().flatMap((way) => way.squares.slice(0, 1)),
  );
  return "shown";
}

/**
 * @param {import("./board.js").Path} path
 * @param {string} from
 * @param {string} to
 */
function hop(path, from, to) {
  const [piece, jumped] = [pieceOn(from), path.jumped[held.length - 1]];
  if (!piece) return;
  byId(to).append(piece);
  if (!piece.style.translate) slide(piece, from, to); // a dragged piece is there already
  if (jumped) pieceOn(jumped)?.classList.add("jumped");
  knock(jumped ? "capture" : "step");

  held.push(to);
  setMark("must", [to]);
  if (held.length === path.squares.length) finish(path, piece);
}

/**
 * @param {import("./board.js").Path} path
 * @param {HTMLElement} piece
 */
function finish(path, piece) {
  held = [];
  if (path.crowns) piece.classList.replace("man", "king");
  for (const square of squares()) delete square.dataset.taken;
  for (const square of path.jumped) {
    byId(square).dataset.taken = pieceOn(square)?.className;
    pieceOn(square)?.remove();
    fadeTaken(square, 0);
  }
  for (const line of board().querySelectorAll(".line")) line.remove();
  setMark("must", []);
  setMark("hint", []);
  setMark("last", path.squares);
  board().dataset.state = "thinking";
}
