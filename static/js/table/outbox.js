// Keeps each table's move until the server has answered it. The tabs share it, and it outlasts them.

const KEY = "dam-moves";
/** A table that is never opened again must not hold its room for ever. */
const MOST_MOVES = 10;

/**
 * A whole move, with the fields that name the game and the position that it was made in.
 * @typedef {object} Move
 * @property {string} table its address
 * @property {string[]} squares
 * @property {{game: string, at: string, course: string}} stamp
 */

/** @type {Move[]} */
let moves = [];
let hasStorage = true;

/**
 * @param {string} table
 * @returns {Move | undefined}
 */
export const keptMove = (table) => read().find((move) => move.table === table);

/** @param {Move} move which takes the place of any other at its table */
export function keep(move) {
  write([move, ...read().filter(({ table }) => table !== move.table)].slice(0, MOST_MOVES));
}

/**
 * @param {Move} move
 * @returns {boolean} false once any tab has had its answer, taken it back or made another
 */
export const isKept = (move) => JSON.stringify(keptMove(move.table)) === JSON.stringify(move);

/** @param {Move} move */
export function forget(move) {
  if (isKept(move)) write(moves.filter(({ table }) => table !== move.table));
}

/** @returns {Move[]} */
function read() {
  try {
    if (hasStorage) moves = JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    // Without storage, a move is kept as long as the page.
  }
  return moves;
}

/** @param {Move[]} kept */
function write(kept) {
  moves = kept;
  try {
    if (kept.length) localStorage.setItem(KEY, JSON.stringify(kept));
    else localStorage.removeItem(KEY);
  } catch {
    hasStorage = false;
  }
}
