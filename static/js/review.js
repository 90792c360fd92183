// The review page. Its links all work by themselves; this fetches them in place,
// adds the keys, plays a line through, and asks for results until they are all in.

import htmx from "../third_party/htmx/htmx.esm.min.js";
import { finishShowing, showLastMove } from "./parts/animate.js";
import { board, byId } from "./parts/board.js";
import { clearTrouble, showTrouble } from "./parts/trouble.js";

const POLL_MS = 400;
const LINE_STEP_MS = 1300;

/** @type {Record<string, string | undefined>} */
const KEYS = { Home: "step-0", ArrowLeft: "step-1", ArrowRight: "step-2", End: "step-3" };

/** The query that the player asked for last. Answers to earlier ones are dropped. */
let wanted = location.search;
let playing = false;
let timer = 0;

/**
 * @param {string} query
 * @param {boolean} [animate]
 */
async function show(query, animate = false) {
  wanted = query;
  clearTimeout(timer);
  const response = await fetch(location.pathname + query, { headers: { "HX-Request": "true" } }).catch(() => undefined);
  const text = response?.headers.has("Dam-Fragment") ? await response.text().catch(() => "") : "";
  if (query !== wanted) return;
  clearTimeout(timer);
  if (!text) return showTrouble(response, () => show(wanted));
  clearTrouble();

  const [fen, spoken, target] = [board().dataset.fen, byId("status").textContent, byId("review")];
  if (query !== location.search) finishShowing();
  await htmx.swap({ text, target, sourceElement: target, swap: "innerMorph" });
  history.replaceState(null, "", query || location.pathname);
  if (animate && board().dataset.fen !== fen) showLastMove();
  if (byId("status").textContent !== spoken) byId("announcer").textContent = byId("status").textContent;
  planNext();
}

function planNext() {
  const onward = board().dataset.next;
  if (playing && onward) timer = setTimeout(show, LINE_STEP_MS, onward, true);
  else if (document.getElementById("progress")) timer = setTimeout(show, POLL_MS, wanted);
}

/** @param {Element} link */
function follow(link) {
  const by = { "step-1": -1, "step-2": 1 }[link.id];
  const asked = new URLSearchParams(wanted);
  playing = link.hasAttribute("data-action");
  // Counting from the last request, not from the board, keeps up with fast presses.
  if (by && asked.has("ply") && !asked.has("line")) showPly(Number(asked.get("ply")) + by, by > 0);
  else show(link.getAttribute("href") ?? "", playing || by === 1);
  if (!link.closest("#steps")) byId("status").scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} ply
 * @param {boolean} animate
 */
function showPly(ply, animate) {
  show(`?ply=${Math.min(Math.max(ply, 0), Number(board().dataset.plies))}`, animate);
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [link, graph] = [event.target.closest('#review a[href^="?"]'), event.target.closest("#graph > svg")];
  if (link) {
    event.preventDefault();
    follow(link);
  } else if (graph) {
    const { x, width } = graph.getBoundingClientRect();
    showPly(Math.round(((event.clientX - x) / width) * Number(board().dataset.plies)), false);
  }
});

document.addEventListener("keydown", (event) => {
  const [step, inField] = [KEYS[event.key], event.target instanceof Element && event.target.matches("input, textarea")];
  if (!step || inField || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  follow(byId(step));
});

planNext();
