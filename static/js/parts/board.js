// Reads the board that the server drew.

/**
 * A path as data-paths and data-last give it, such as "c3-e5xd4-g7xf6+".
 * @typedef {object} Path
 * @property {string[]} squares the start and each landing
 * @property {string[]} jumped the square jumped on the way to each landing, if it is a capture
 * @property {boolean} crowns
 */

/**
 * @param {string} id of an element that the page always has
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @returns {HTMLElement} */
export const board = () => byId("board");

/** @returns {HTMLElement[]} the dark squares, whose ids are their names */
export const squares = () => Array.from(board().querySelectorAll(":scope > [id]:not(#cursor)"));

/**
 * @param {string} square
 * @returns {HTMLElement | null}
 */
export const pieceOn = (square) => byId(square).querySelector(".piece");

/**
 * @param {string} text
 * @returns {Path[]}
 */
export function parsePaths(text) {
  return (text.match(/\S+/g) ?? []).map((path) => ({
    squares: path.split("-").map((hop) => hop.slice(0, 2)),
    jumped: (path.match(/x../g) ?? []).map((jump) => jump.slice(1)),
    crowns: path.endsWith("+"),
  }));
}

/** A place on the screen's board, counted in squares from its top left. @typedef {{column: number, row: number}} Place */

const FILES = "abcdefgh";

/**
 * Turns a place around if dark is at the bottom. Twice gives the place again.
 * @param {Place} place
 * @returns {Place}
 */
const turn = ({ column, row }) =>
  board().classList.contains("turned") ? { column: 7 - column, row: 7 - row } : { column, row };

/**
 * @param {string} square
 * @returns {Place}
 */
export const placeOf = (square) => turn({ column: FILES.indexOf(square.charAt(0)), row: 8 - Number(square.charAt(1)) });

/**
 * @param {Place} place
 * @returns {string | undefined} the square there, dark or light
 */
export function squareAt(place) {
  const { column, row } = turn(place);
  return FILES[column] && FILES[row] ? `${FILES[column]}${8 - row}` : undefined;
}

/**
 * @param {MouseEvent} event
 * @returns {string | undefined}
 */
export function squareUnder({ clientX, clientY }) {
  const { x, y, width } = board().getBoundingClientRect();
  return squareAt({ column: Math.floor(((clientX - x) * 8) / width), row: Math.floor(((clientY - y) * 8) / width) });
}

/**
 * Puts a mark on exactly these squares.
 * @param {string} mark
 * @param {string[]} names
 */
export function setMark(mark, names) {
  for (const square of squares()) {
    const marks = (square.dataset.mark?.split(" ") ?? []).filter((other) => other !== mark);
    if (names.includes(square.id)) marks.push(mark);
    if (marks.length) square.dataset.mark = marks.join(" ");
    else delete square.dataset.mark;
  }
}
