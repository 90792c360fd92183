// A page whose whole state is in its address. Each request is made from the answer to the last,
// so what the player does meanwhile waits its turn. Any request can be sent again to no harm.

import { Board } from "../board/board.js";
import { showAddress } from "./address.js";
import { byId, fieldsOf, hit } from "./dom.js";
import { Queue } from "./queue.js";

/** @typedef {import("./queue.js").Request} Request */

/** It sends "drawn" with the action after each answer, and "idle" when nothing waits. */
export class AddressPage extends EventTarget {
  #queue;
  /** @type {Element | null} */
  #focused = null;

  /** @param {(square: string, at: number) => void} tap is called for each tap on the board, in its turn, with when it was made */
  constructor(tap) {
    super();
    this.board = new Board(byId("board"), { onTap: (square) => this.later(tap.bind(null, square, Date.now())) });
    this.#queue = new Queue(byId("address-page"), {
      drawing: () => {
        this.#focused = document.activeElement;
      },
      drawn: (request) => this.#drawn(request),
      idle: () => this.dispatchEvent(new Event("idle")),
      failed: () => this.#failed(),
    });
    this.#readBoard();
    byId("address-page").addEventListener("click", (event) => this.#click(event));
    byId("address-page").addEventListener("submit", (event) => this.#submit(/** @type {SubmitEvent} */ (event)));
  }

  /** @returns {URL} that of what the page shows */
  get address() {
    return new URL(byId("taps").getAttribute("action") ?? "", location.href);
  }

  /** @returns {boolean} whether the page is about to change */
  get busy() {
    return [this.#queue.beingDrawn, ...this.#queue.waiting].some((request) => request && !request.part);
  }

  /** @param {() => void} task to do once the page is up to date */
  later(task) {
    if (this.busy) this.#queue.defer("task", () => this.later(task));
    else task();
  }

  /**
   * @param {Record<string, string>} fields
   * @param {string} [action]
   * @param {number} [lasts] the least time until the answer is drawn, in milliseconds
   */
  post(fields, action = "edit", lasts = 0) {
    const { pathname, search } = this.address;
    this.#send({ action, url: pathname + search, fields, lasts });
  }

  /**
   * Tells the server of a tap. One that only holds a piece needs no answer, unless a notice is to go.
   * @param {import("../board/selection.js").Effect} effect
   * @param {string} square
   * @param {string} held the selection before the tap
   */
  postTap(effect, square, held) {
    if (effect !== "held" || document.querySelector("#status .notice")) this.post({ square, held });
  }

  /**
   * @param {string} query
   * @param {string} action
   */
  follow(query, action) {
    this.#send({ action, url: this.address.pathname + query });
  }

  /**
   * Asks for a part that changes no state. Any other request takes its place.
   * @param {string} url
   * @param {HTMLElement} part
   */
  renew(url, part) {
    if (!this.#queue.waiting.length) this.#send({ action: "part", url, part, background: true });
  }

  /** @param {Request} request */
  #send(request) {
    this.#queue.drop(({ part }) => Boolean(part));
    this.#queue.send({ ...request, repeatable: true });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const link = hit(event, "a[href]");
    const isOwn = link?.getAttribute("href")?.startsWith("?");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!isOwn && !(this.busy && link.id)) return;
    event.preventDefault();
    this.press(link.id, link.getAttribute("href") ?? "");
  }

  /**
   * Follows a link in its turn, to where it leads by then.
   * @param {string} id
   * @param {string} [href] for a link that has no id
   */
  press(id, href) {
    this.later(() => {
      const to = id ? document.getElementById(id)?.getAttribute("href") : href;
      if (to?.startsWith("?")) this.follow(to, id || "jump");
      else if (to) location.assign(to);
    });
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const form = hit(event, "form[data-in-place]");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    const values = fieldsOf(form);
    const [name, value] = ["name", "value"].map((attribute) => event.submitter?.getAttribute(attribute));
    if (name) values[name] = value ?? "";
    this.#queue.drop(({ action }) => action === "onward"); // a line that plays by itself gives way to the player
    // A button's meaning belongs to the page that showed it, so a press is dropped and not deferred.
    if (!this.busy) this.post({ ...values, held: "" }, name === "move" ? "line" : values.do);
  }

  /** @param {Request} request */
  #drawn({ action, part }) {
    if (!part) {
      const { pathname, search } = this.address;
      this.#readBoard();
      showAddress(pathname + search);
      const answer = [...document.querySelectorAll("#question button")].at(-1);
      if (answer instanceof HTMLElement) answer.focus({ preventScroll: true });
      else if (this.#focused?.isConnected === false) document.getElementById("step-1")?.focus({ preventScroll: true });
    }
    this.dispatchEvent(new CustomEvent("drawn", { detail: action }));
  }

  #failed() {
    const begun = this.busy ? [] : this.board.held; // a part that fails must not cost the move in progress
    this.#readBoard();
    if (begun.length) this.board.restore(begun);
  }

  #readBoard() {
    this.board.redrawn(document.querySelector('[name="held"]')?.getAttribute("value")?.match(/[^-]+/g) ?? []);
  }
}
