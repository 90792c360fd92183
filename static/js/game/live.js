// Follows a game's events. A plain EventSource gives up after an error page, and
// a sleeping phone ends it without a word, so this opens a new one whenever in doubt.
// While no events come, because the stream is refused or a proxy holds it back, this polls for news.

/** The server sends an event at once, and then at least every 15 seconds. */
const SILENCE_MS = 40_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
const POLL_MS = 3000;
const HIDDEN_POLL_MS = 12_000;
const POLL_TIMEOUT_MS = 10_000;

/** HTTP/1.1 allows six connections to a host across all tabs, so only the tabs seen last keep a stream. */
const MOST_STREAMS = 4;

/**
 * @typedef {object} Follower
 * @property {() => string} seen the version on the page
 * @property {(field: string, value: string) => void} told says what one of the page's hidden fields should be by now
 * @property {(there: boolean[]) => void} present says who is there: the host, and the guest
 */

/**
 * @param {string} url of the game
 * @param {Follower} follower
 */
export function follow(url, follower) {
  /** @type {EventSource | undefined} */
  let source;
  let reopening = 0;
  let wait = FIRST_WAIT_MS;
  /** The timer that asks for the news, while no events come. @type {number | undefined} */
  let polling;
  /** Whether the page has been without a stream. A restored database may then have another game under the same version. */
  let mayHaveMissed = false;

  const tabs = new BroadcastChannel("dam streams");
  const name = Math.random();
  const seenSince = new Set();

  /** @param {number} delay */
  function reopenIn(delay) {
    clearTimeout(reopening);
    reopening = setTimeout(open, delay);
  }

  function open() {
    if (source) close();
    keepPolling();
    source = new EventSource(`${url}/events?seen=${follower.seen()}`);
    source.addEventListener("message", ({ data }) => follower.told("version", data));
    source.addEventListener("rollback", ask);
    source.addEventListener("presence", ({ data }) => {
      clearTimeout(polling);
      if (mayHaveMissed) ask();
      wait = FIRST_WAIT_MS;
      polling = undefined;
      mayHaveMissed = false;
      reopenIn(SILENCE_MS);
      follower.present(JSON.parse(data));
    });
    source.addEventListener("error", () => {
      close();
      // The spread keeps a crowd from coming back all at once.
      reopenIn(wait * (1 + Math.random()));
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    });
    reopenIn(SILENCE_MS);
  }

  function close() {
    source?.close();
    clearTimeout(reopening);
    mayHaveMissed = true;
    keepPolling();
  }

  function keepPolling() {
    polling ??= setTimeout(
      async () => {
        const own = polling;
        await ask();
        if (polling !== own) return;
        polling = undefined;
        keepPolling();
      },
      document.hidden ? HIDDEN_POLL_MS : POLL_MS,
    );
  }

  /** Asks only for the game's checksum, since drawing the game again would take away a question or a notice. */
  async function ask() {
    try {
      // The header keeps the answer from setting a cookie, since it may come late.
      const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(POLL_TIMEOUT_MS) };
      const response = await fetch(`${url}/news`, options);
      if (response.status === 404) return follower.told("checksum", "gone");
      const { checksum, there } = await response.json();
      follower.told("checksum", checksum);
      if (polling) follower.present(there);
    } catch {
      // An error page or a dead line: the next try is planned.
    }
  }

  function wake() {
    seenSince.clear();
    tabs.postMessage(name);
    open();
  }

  tabs.addEventListener("message", ({ data }) => seenSince.add(data).size === MOST_STREAMS && close());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("focus", () => seenSince.size >= MOST_STREAMS && wake());
  addEventListener("online", () => seenSince.size < MOST_STREAMS && open());
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", close);
  wake();
}
