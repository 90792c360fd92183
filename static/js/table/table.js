// A game at its table: turns taps into requests, and asks for the computer's move.

import { Board } from "../board/board.js";
import { byId } from "../parts/dom.js";
import { Queue } from "../parts/queue.js";

/** @typedef {import("../parts/queue.js").Request} Request */

/** The least time between the player's move and the computer's. */
const BEAT_MS = 350;

/** Behind any other request, the paths on the board cannot be trusted until its answer comes. */
const FORESEEABLE = ["select", "move", "hint", "reply"];

export class Table {
  #form;
  #queue;
  /** Taps that are meant for the position that an undo in the queue will bring. @type {string[]} */
  #deferred = [];
  /** @type {Element | null} */
  #focused = null;

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#form = form;
    this.board = new Board(byId("board"), { onTap: (square) => this.#tap(square) });
    this.#queue = new Queue(form, {
      submitted: (fields) => this.#describe(fields),
      drawing: (request) => this.#drawing(request),
      drawn: (request) => this.#drawn(request),
      idle: () => this.#idle(),
      failed: (request) => this.#failed(request),
    });
    this.#readBoard();
    this.#idle();
  }

  /** @returns {boolean} whether the server has asked something */
  get asking() {
    return Boolean(this.#form.querySelector("#question"));
  }

  /**
   * @param {string} name of a hidden field
   * @returns {string}
   */
  field(name) {
    return this.#form.querySelector(`input[name="${name}"]`)?.getAttribute("value") ?? "";
  }

  /**
   * Sends the form as if a button had been pressed.
   * @param {string} action
   */
  act(action) {
    const request = { action, lasts: action === "reply" ? BEAT_MS : 0 };
    this.#post(request, { do: action, from: this.board.held.join("-") });
  }

  /**
   * @param {Request} request
   * @param {Record<string, string>} values
   */
  #post(request, values) {
    this.#queue.send("POST", this.#form.getAttribute("action") ?? "", request, values);
  }

  /**
   * @param {FormData} fields
   * @returns {Request}
   */
  #describe(fields) {
    fields.set("from", this.board.held.join("-"));
    this.#deferred = [];
    return { action: String(fields.get("do") ?? "new") };
  }

  /**
   * Each tap names the selection that the player sees, so the server needs none of the taps before it.
   * @param {string} square
   */
  #tap(square) {
    const unforeseen = this.#queue.waiting.filter(({ action }) => !FORESEEABLE.includes(action));
    if (unforeseen.some(({ action }) => action === "undo")) return void this.#deferred.push(square);
    const { held, data } = this.board;
    if (unforeseen.length || data.state === "thinking" || square === held.at(-1)) return;

    const effect = this.board.show(square);
    if (effect === "moved") data.state = "thinking";
    const request = { action: effect === "moved" ? "move" : "select", shown: effect !== "unknown" };
    this.#post(request, { square, from: held.join("-") });
  }

  /** @param {Request} request */
  #drawing({ action }) {
    this.#focused = document.activeElement;
    if (action !== "hint") this.board.settle();
  }

  /** @param {Request} request */
  #drawn({ action }) {
    this.#readBoard();
    if (action === "reply" || action === "redo") this.board.showLastMove();
    document.getElementById("question")?.scrollIntoView({ block: "nearest" });
    // A swap can remove the button that has the focus, such as a question's.
    if (!this.#focused?.isConnected && document.activeElement === document.body) this.board.focus();
    this.#form.dispatchEvent(new Event("drawn"));
  }

  #readBoard() {
    this.board.redrawn(this.field("held").match(/[^-]+/g) ?? []);
  }

  #idle() {
    const taps = this.#deferred.splice(0);
    if (this.board.data.state === "thinking" && !this.asking) this.act("reply");
    else if (!this.#form.querySelector(".notice")) for (const square of taps) this.#tap(square);
  }

  /**
   * A move is never sent again by itself: the player sees where things stand first.
   * @param {Request} request
   * @returns {() => void}
   */
  #failed({ action }) {
    this.#deferred = [];
    this.#readBoard();
    // "cancel" changes nothing, and is answered with the game as it stands.
    return () => this.act(["reply", "hint"].includes(action) ? action : "cancel");
  }
}
