// The order of a game's requests: which make others needless, and what must wait for an answer before it can be made.

import { Queue } from "../parts/queue.js";

/** @typedef {import("../parts/queue.js").Request & {press?: import("./presses.js").Press}} Request */

/** The least time between the player's move and the computer's. */
export const BEAT_MS = 350;

/**
 * The requests that one makes needless, besides a refresh. It does not wait for them, so it takes one round trip.
 * @type {Record<string, string[] | undefined>}
 */
const OVERTAKES = {
  select: ["select"],
  move: ["select", "hint"],
  undo: ["select", "hint", "reply"],
};

export class Requests extends Queue {
  #table;
  /** What is meant for the position that an answer will bring. @type {{run: () => void, isTap: boolean}[]} */
  deferred = [];

  /**
   * @param {import("./table.js").Table} table
   * @param {import("../parts/queue.js").Page} page
   */
  constructor(table, page) {
    super(table.form, page);
    this.#table = table;
  }

  /**
   * @param {string} action
   * @returns {boolean} whether such a request has had no answer yet
   */
  awaits(action) {
    return this.waiting.some((request) => request.action === action);
  }

  /** @returns {boolean} whether what the player does now is meant for a position that the page has yet to get */
  get isBehind() {
    return this.awaits("undo") || this.awaits("redo") || (this.awaits("move") && !this.#table.board.data.level);
  }

  /**
   * Each request names the selection that the player sees, so the server needs none of the taps before it.
   * @param {Request} request
   * @param {Record<string, string>} values
   * @param {string} [url]
   */
  post(request, values, url = this.#table.url) {
    const needless = ["refresh", ...(OVERTAKES[request.action] ?? [])];
    this.drop((earlier) => {
      if (!needless.includes(earlier.action)) return false;
      request.shown ||= earlier.shown;
      return true;
    });
    this.send("POST", url, request, { from: this.#table.board.held.join("-"), ...values });
  }
}
