// A game at its table: turns taps into requests, and asks for the computer's move.

import { Board } from "../board/board.js";
import { byId } from "../parts/dom.js";
import { Queue } from "../parts/queue.js";
import { DOUBLE_TAP_MS, reveal } from "../parts/steady.js";

/** @typedef {import("../parts/queue.js").Request} Request */

/** The least time between the player's move and the computer's. */
const BEAT_MS = 350;

/** Behind any other request, the paths on the board cannot be trusted until its answer comes. */
const FORESEEABLE = ["select", "move", "hint", "reply", "refresh", "cancel"];

/**
 * The requests that one makes needless. It does not wait for them, so it takes one round trip.
 * @type {Record<string, string[] | undefined>}
 */
const OVERTAKES = {
  select: ["select", "refresh"],
  move: ["select", "refresh", "hint"],
  undo: ["select", "refresh", "hint", "reply"],
};

/** A game at its table. It sends "drawn" with the action after each answer, "moved" if that changed the game, "idle" and "failed". */
export class Table extends EventTarget {
  #form;
  #queue;
  /** Taps that are meant for the position that an answer will bring. @type {string[]} */
  #deferred = [];
  /** The piece that the player chose last, and in which position. @type {{square?: string, at?: string}} */
  #chosen = {};
  /** Where a move has just ended. No computer is thinking to keep a double tap off it. @type {string | undefined} */
  #landed;
  /** The moment of a move that has had no answer. @type {string | undefined} */
  #unanswered;
  /** @type {{focused?: Element | null, moment?: string}} */
  #beforeDrawing = {};

  /** @param {HTMLElement} form */
  constructor(form) {
    super();
    this.#form = form;
    this.url = form.getAttribute("hx-post") ?? "";
    this.board = new Board(byId("board"), { onTap: (square) => this.#tap(square) });
    this.#queue = new Queue(form, {
      submitted: (fields) => this.#describe(fields),
      drawing: (request) => this.#drawing(request),
      drawn: (request) => this.#drawn(request),
      idle: (last) => this.#idle(last),
      failed: (request) => this.#failed(request),
    });
    this.#readBoard();
    this.#idle();
  }

  /** @returns {boolean} whether the server has asked something */
  get asking() {
    return Boolean(this.#form.querySelector("#question"));
  }

  /** @returns {boolean} whether a request waits for its answer */
  get busy() {
    return this.#queue.waiting.length > 0;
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
    // The player may take their move back before they see the reply, and then its result must not have counted.
    if (action === "reply") this.#post({ action, lasts: BEAT_MS, patient: true }, { do: action, count: "later" });
    else this.#post({ action }, { do: action });
  }

  /** Lets go of the selected piece. */
  release() {
    if (!this.board.letGo()) return this.act("release");
    this.#chosen = {};
    this.#post({ action: "select", shown: true }, { do: "release" });
  }

  /** Gives up all requests, and asks for the game as it stands. */
  refresh() {
    this.#queue.drop(() => true);
    this.#deferred = [];
    this.#post({ action: "refresh" }, { do: "cancel" });
  }

  /**
   * Each request names the selection that the player sees, so the server needs none of the taps before it.
   * @param {Request} request
   * @param {Record<string, string>} values
   */
  #post(request, values) {
    this.#overtake(request);
    this.#queue.send("POST", this.url, request, { from: this.board.held.join("-"), ...values });
  }

  /**
   * @param {FormData} fields of a form that the player sent
   * @returns {Request}
   */
  #describe(fields) {
    const request = { action: String(fields.get("do") ?? "new") };
    fields.set("from", this.board.held.join("-"));
    this.#deferred = [];
    this.#overtake(request);
    if (request.action === "cancel") this.#dismissQuestion();
    return request;
  }

  /** A no changes nothing, so it need not wait for its answer. */
  #dismissQuestion() {
    this.#form.querySelector("#question")?.remove();
    this.board.focus();
  }

  /** @param {Request} request */
  #overtake(request) {
    this.#queue.drop((earlier) => {
      if (!OVERTAKES[request.action]?.includes(earlier.action)) return false;
      request.shown ||= earlier.shown;
      return true;
    });
  }

  /** @param {string} square */
  #tap(square) {
    const { held, data } = this.board;
    const waiting = this.#queue.waiting.map(({ action }) => action);
    const isToMoveAgain = data.state === "turn" && this.#form.querySelector(`#${square} .${data.side}`);
    if (square === this.#landed && !isToMoveAgain) return;
    this.#landed = undefined;
    // At one device, the next player's taps wait for the answer to the move.
    const follows = waiting.includes("undo") || (waiting.includes("move") && !data.level);
    // In a tangle of kings the board lists no paths, and each tap waits for the answer to the last.
    if (follows || (waiting.includes("select") && !data.paths && data.state === "turn")) {
      this.#deferred.push(square);
      return;
    }
    if (waiting.some((action) => !FORESEEABLE.includes(action))) return;
    if (this.asking || data.state === "thinking" || square === held.at(-1)) return;

    const effect = this.board.show(square);
    if (effect === "held") this.#chosen = { square: this.board.held[0], at: this.field("at") };
    if (effect === "moved") this.#moved(square);
    const request = { action: effect === "moved" ? "move" : "select", shown: effect !== "unknown" };
    const values = { square, from: held.join("-") };
    // A level that needs no time answers with the move itself, which saves a round trip.
    if (effect === "moved" && data.level)
      this.#post({ ...request, lasts: BEAT_MS }, { ...values, reply: "quick", count: "later" });
    else if (this.#showsAll(effect)) this.#post({ ...request, complete: true }, { ...values, shown: "1" });
    else this.#post(request, values);
  }

  /**
   * @param {import("../board/selection.js").Effect} effect of the tap just shown
   * @returns {boolean} whether a selected piece is all the news, so that the server need not draw the board
   */
  #showsAll(effect) {
    const isOwed = this.#unanswered || this.#queue.waiting.some(({ complete }) => !complete);
    return effect === "held" && this.board.held.length === 1 && !isOwed && !this.#form.querySelector(".notice");
  }

  /** @param {string} square where the player's move has ended */
  #moved(square) {
    const { data } = this.board;
    data.state = data.level ? "thinking" : "waiting";
    this.#unanswered = this.moment;
    if (data.level) return;
    this.#landed = square;
    setTimeout(() => {
      this.#landed = undefined;
    }, DOUBLE_TAP_MS);
  }

  /** @param {Request} request */
  #drawing({ action }) {
    this.#beforeDrawing = { focused: document.activeElement, moment: this.moment };
    if (action !== "hint" && action !== "refresh") this.board.settle();
  }

  /** @param {Request} request */
  #drawn({ action }) {
    const { focused, moment } = this.#beforeDrawing;
    this.#readBoard();
    this.#chosen = {};
    if (action === "refresh") this.#sayIfMoveWasLost();
    this.#unanswered = undefined;
    if (this.#bringsReply(action) || action === "redo" || action === "insist") this.board.showLastMove();
    reveal(this.#form.querySelector("#question, #status .notice, #status:has(#release)"));
    // A swap can remove the button that has the focus, such as a question's.
    if (!focused?.isConnected && document.activeElement === document.body) this.board.focus();
    this.dispatchEvent(new CustomEvent("drawn", { detail: action }));
    if (this.moment !== moment && !this.field("told")) this.dispatchEvent(new Event("moved"));
  }

  /**
   * @param {string} [action] of the request whose answer is drawn
   * @returns {boolean} whether that has a move of the computer's that the player has not seen
   */
  #bringsReply(action) {
    const { level, fen, side } = this.board.data;
    const isOwnTurn = fen?.startsWith(side === "light" ? "W" : "B") && !this.field("doubted");
    return action === "reply" || Boolean(action === "move" && level && isOwnTurn);
  }

  /** @returns {string} the game and how far it has come */
  get moment() {
    return `${this.field("game")} ${this.field("at")}`;
  }

  #sayIfMoveWasLost() {
    const detail = byId("status").querySelector("span");
    if (this.#unanswered !== this.moment || !detail) return;
    detail.className = "notice";
    detail.textContent = byId("trouble").dataset.lost ?? "";
    byId("announcer").replaceChildren(detail.textContent);
  }

  #readBoard() {
    this.board.redrawn(this.field("held").match(/[^-]+/g) ?? []);
  }

  /** @param {Request} [last] */
  #idle(last) {
    const [taps, state] = [this.#deferred.splice(0), this.board.data.state];
    if (state === "thinking") this.asking || this.act("reply");
    else if (state !== "turn" && this.#bringsReply(last?.action))
      this.refresh(); // which counts the result
    else if (state === "turn" && !this.#form.querySelector(".notice")) for (const square of taps) this.#tap(square);
    this.dispatchEvent(new Event("idle"));
  }

  /**
   * A move is never sent again by itself: the player sees where things stand first.
   * The piece that they chose last stays chosen, or their next tap would move the one before it.
   * @param {Request} request
   * @returns {() => void}
   */
  #failed({ action }) {
    const { square, at } = this.#chosen;
    this.#deferred = [];
    this.#readBoard();
    if (square && at === this.field("at") && this.board.held.length < 2) this.board.select(square);
    this.dispatchEvent(new Event("failed"));
    return () => (action === "reply" || action === "hint" ? this.act(action) : this.refresh());
  }
}
