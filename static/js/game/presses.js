// Turns presses of a game's buttons into requests. One that fails is sent again only if the player says so.

import { fieldsOf, hit } from "../parts/dom.js";
import { clearUnsent, drawTrouble, showUnsent } from "../parts/trouble.js";
import { sayChanged } from "./status.js";

/**
 * @typedef {object} Press
 * @property {string} action
 * @property {string} label of its button
 * @property {string} url
 * @property {Record<string, string>} [fields] all that it sends, the first time and any other
 */

/** The player need not hear of these: a hint is asked for again by itself, and a no changes nothing. */
const HARMLESS = ["hint", "cancel"];

export class Presses {
  #page;
  /** How the game stood when something failed that may yet have reached it. @type {string | undefined} */
  #unsureAt;

  /** @param {import("./page.js").GamePage} page */
  constructor(page) {
    this.#page = page;
    document.addEventListener("submit", (event) => this.#submit(event), { capture: true });
  }

  /** @returns {boolean} whether the page needs an answer to know how the game stands */
  get isUnsure() {
    return Boolean(this.#unsureAt);
  }

  /** Stops offering a failed press, since the player has gone on without it. */
  forget() {
    clearUnsent();
    this.#unsureAt = undefined;
  }

  /** Stops offering a failed press if the first answer after it shows that the game has changed. */
  answered() {
    if (this.isUnsure && this.#unsureAt !== this.#standing) {
      clearUnsent();
      sayChanged();
    }
    this.#unsureAt = undefined;
  }

  /**
   * @param {import("./requests.js").Request[]} requests that have failed
   * @param {boolean} isWithdrawn whether one is a move that Fortryd has taken back. That Fortryd has then done its work.
   * @returns {boolean} whether the player is offered to send one again
   */
  failed(requests, isWithdrawn) {
    const needless = isWithdrawn ? [...HARMLESS, "undo"] : HARMLESS;
    const press = requests.findLast((request) => request.press && !needless.includes(request.action))?.press;
    if (isWithdrawn || press) this.#unsureAt = this.#standing;
    if (!press) return false;
    showUnsent(press.label, () => {
      this.#page.board.focus(); // the retry button has the focus, and is about to be hidden
      this.#press(press);
    });
    return true;
  }

  /** @returns {string} the moment, and between two people any offer */
  get #standing() {
    return `${this.#page.moment} ${this.#page.field("version")}`;
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const form = hit(event, "#play, #settings");
    const button = event.submitter;
    if (!(form instanceof HTMLFormElement) || !button) return;
    event.preventDefault();
    event.stopPropagation();
    const action = button.getAttribute("value") ?? "new";
    const label = button.textContent ?? "";
    if (form.id === "settings") this.#press({ action, label, url: form.action, fields: fieldsOf(form) });
    else this.#press({ action, label, url: this.#page.url });
  }

  /** @param {Press} press */
  #press(press) {
    const { requests, move } = this.#page;
    const { action, url } = press;
    this.forget();
    requests.drop((entry) => entry.action === "tap");
    const isMoveWaiting = move.shown && !requests.awaits("move");
    if (action === "undo") move.forget();
    if (isMoveWaiting && action === "undo") return void this.#withdrawMove();
    if (isMoveWaiting) move.send();
    // With the same fields as the one before, the server would take it for a repeat.
    if ((action === "undo" || action === "redo") && requests.isBehind) {
      requests.defer("press", () => this.#press(press));
      return;
    }
    press.fields ??= requests.fieldsWith({ do: action });
    requests.send({ action, url, fields: press.fields, press });
    if (action === "cancel") this.#dismissQuestion();
  }

  /** A move that waits is taken back with no need of the line. */
  async #withdrawMove() {
    this.#unsureAt = this.#standing;
    await this.#page.redraw();
    drawTrouble();
    this.#page.refresh();
  }

  /** A no changes nothing, so it need not wait for its answer. */
  #dismissQuestion() {
    this.#page.form.querySelector("#question")?.remove();
    this.#page.board.focus();
  }
}
