// The one request queue of a page. HTMX sends the requests in order and morphs
// their answers in; this decides which answers are drawn, and what a failure means.

import htmx from "../../third_party/htmx/htmx.esm.min.js";
import { speakAcross } from "./speak.js";
import { clearTrouble, showTrouble, showWaiting } from "./trouble.js";

/**
 * @typedef {object} Request
 * @property {string} action what it is for, in the page's own terms
 * @property {boolean} [shown] the page shows its outcome already
 * @property {boolean} [complete] and has nothing else to draw
 * @property {boolean} [patient] the page says by itself that this takes time
 * @property {HTMLElement} [part] all that the answer replaces the inside of, if not the whole target
 * @property {string[]} [fields] the only ones to send, where the target has several forms in it
 * @property {number} [lasts] the least time until its answer is drawn, in milliseconds
 */

/**
 * @typedef {object} Page
 * @property {(request: Request) => void} drawing is called just before an answer is drawn
 * @property {(request: Request) => void} drawn
 * @property {(last: Request) => void} idle is called when the last request has had its answer
 * @property {(requests: Request[]) => () => void} failed is given the request that failed and those behind it, once the last answer is drawn again; returns how to retry
 */

/**
 * The parts of HTMX's request context that are used here.
 * @typedef {object} Context
 * @property {Request} ours
 * @property {{headers: Record<string, string>, body: FormData, signal: AbortSignal, abort: () => void}} request
 * @property {{status: number, headers: Headers}} [response]
 * @property {string} text
 * @property {boolean} [answered]
 * @property {typeof fetch} fetch
 */

/** The answer to a request whose outcome the page has drawn in full. */
const NO_CONTENT = 204;

export class Queue {
  #target;
  #page;
  /** The requests that are queued or under way, in order. @type {Map<Context, Request>} */
  #pending = new Map();
  /** The last fragment that the server sent, whether or not it was drawn. */
  #truth;

  /**
   * @param {HTMLElement} target what the answers replace the inside of; it has hx-sync and hx-swap
   * @param {Page} page
   */
  constructor(target, page) {
    this.#target = target;
    this.#page = page;
    this.#truth = target.innerHTML;
    on("config:request", (context) => this.#begin(context));
    on("before:request", (context, event) => this.#pending.has(context) || event.preventDefault());
    on("after:request", (context, event) => this.#receive(context) || event.preventDefault());
    on("after:swap", (context) => context.ours && page.drawn(context.ours));
    on("finally:request", (context) => this.#end(context));
    speakAcross(target);
    htmx.process(document.body);
  }

  /** @returns {Request[]} those that have had no answer yet, in order */
  get waiting() {
    return [...this.#pending].filter(([context]) => !context.answered).map(([, request]) => request);
  }

  /**
   * @param {"GET" | "POST"} method
   * @param {string} url
   * @param {Request} request
   * @param {Record<string, string>} [values] to add to the target's own fields
   */
  send(method, url, request, values) {
    const options = { source: this.#target, target: request.part ?? this.#target, values, ours: request };
    htmx.ajax(method, url, options);
  }

  /**
   * Gives up requests, also one that is under way.
   * @param {(request: Request) => boolean} which
   */
  drop(which) {
    for (const [context, request] of this.#pending) {
      if (context.answered || !which(request)) continue;
      this.#pending.delete(context);
      context.request.abort();
    }
  }

  /** Draws the last answer again, in place of whatever the page has shown since. */
  async redraw() {
    await htmx.swap({ text: this.#truth, target: this.#target, sourceElement: this.#target, swap: "innerMorph" });
  }

  /** @param {Context} context */
  #begin(context) {
    const { lasts, fields } = context.ours;
    for (const name of fields ? [...context.request.body.keys()] : []) {
      if (!fields?.includes(name)) context.request.body.delete(name);
    }
    context.request.headers["Dam-Language"] = document.documentElement.lang;
    delete context.request.headers["HX-Current-URL"]; // a long link would be sent twice
    if (lasts) context.fetch = async (...request) => (await Promise.all([fetch(...request), pause(lasts, context)]))[0];
    this.#pending.set(context, context.ours);
    showWaiting(this.waiting);
  }

  /**
   * @param {Context} context
   * @returns {boolean} whether to draw the answer
   */
  #receive(context) {
    const [request, headers] = [this.#pending.get(context), context.response?.headers];
    // Anything else is an error page, perhaps a proxy's, and does not belong in the page.
    if (!request || !(headers?.has("Dam-Fragment") || headers?.has("HX-Redirect"))) return false;
    context.answered = true;
    clearTrouble();
    showWaiting(this.waiting);
    if (context.response?.status === NO_CONTENT) return false;
    if (!request.part) this.#truth = context.text;
    // Drawing this answer would take back what the page shows of later requests.
    if (this.waiting.some((later) => later.shown)) return false;
    this.#page.drawing(request);
    return true;
  }

  /** @param {Context} context */
  async #end(context) {
    const request = this.#pending.get(context);
    this.#pending.delete(context);
    if (!request) return;
    if (context.answered) return void (this.#pending.size || this.#page.idle(request));
    const failed = [request, ...this.#pending.values()];
    this.#pending.clear();
    showWaiting([]);
    await this.redraw();
    const retry = this.#page.failed(failed);
    showTrouble(context.response, () => this.#pending.size || retry());
  }
}

/**
 * @param {string} name
 * @param {(context: Context, event: Event) => void} listener
 */
function on(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event));
}

/**
 * @param {number} milliseconds
 * @param {Context} context whose request ends the pause if it is given up
 * @returns {Promise<unknown>}
 */
function pause(milliseconds, context) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    context.request.signal.addEventListener("abort", resolve);
  });
}
