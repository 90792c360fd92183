// Stores each game's move until the server has answered it, so that the move outlasts its tab. All tabs share the store.

const KEY = "dam-moves";
/** The moves of games that are never opened again must not pile up. */
const MOST_MOVES = 10;

/**
 * A whole move, with the fields that name the game and the position that it was made in.
 * @typedef {object} Move
 * @property {string} table the address of the game's page. Browsers have it stored under this name.
 * @property {string[]} squares
 * @property {{game: string, at: string, course: string}} stamp
 */

/** @type {Move[]} */
let moves = [];
let hasStorage = true;

/**
 * @param {string} url of a game
 * @returns {Move | undefined}
 */
export const keptMove = (url) => read().find((move) => move.table === url);

/** @param {Move} move which takes the place of any other in its game */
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
