// Follows a game's events. A plain EventSource gives up after an error page, and
// a sleeping phone ends it without a word, so this opens a new one whenever in doubt.

/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 40_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
const POLL_MS = 20_000;

/** HTTP/1.1 allows six connections to a host across all tabs, so only the tabs seen last keep a stream. */
const MOST_STREAMS = 4;

/**
 * @typedef {object} Follower
 * @property {() => number} seen the version on the page
 * @property {(version: number) => void} changed
 * @property {(there: boolean[]) => void} present says who is there: the host, and the guest
 * @property {() => void} poll asks for the game, in a tab that has no stream
 */

/**
 * @param {string} url
 * @param {Follower} follower
 */
export function follow(url, follower) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let wait = FIRST_WAIT_MS;

  const tabs = new BroadcastChannel("dam streams");
  const name = Math.random();
  const seenSince = new Set();

  /**
   * @param {() => void} next
   * @param {number} delay
   */
  function plan(next, delay) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function open() {
    source?.close();
    source = new EventSource(`${url}?presence=1&seen=${follower.seen()}`);
    source.addEventListener("message", ({ data }) => follower.changed(Number(data)));
    source.addEventListener("presence", ({ data }) => {
      wait = FIRST_WAIT_MS;
      plan(open, SILENCE_MS);
      follower.present(JSON.parse(data));
    });
    source.addEventListener("error", () => {
      source?.close();
      // The spread keeps a crowd from coming back all at once.
      plan(open, wait * (1 + Math.random()));
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    });
    plan(open, SILENCE_MS);
  }

  function poll() {
    source?.close();
    follower.poll();
    plan(poll, POLL_MS);
  }

  function wake() {
    seenSince.clear();
    tabs.postMessage(name);
    open();
  }

  tabs.addEventListener("message", ({ data }) => seenSince.add(data).size === MOST_STREAMS && poll());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("focus", () => seenSince.size >= MOST_STREAMS && wake());
  addEventListener("online", () => seenSince.size < MOST_STREAMS && open());
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", () => source?.close());
  wake();
}
