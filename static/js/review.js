// The review page. Its links all work by themselves; this fetches them in place,
// adds the keys, plays a line through, and asks for results until they are all in.

import "./page.js";
import { Board } from "./board/board.js";
import { showAddress } from "./parts/address.js";
import { byId, hit } from "./parts/dom.js";
import { Queue } from "./parts/queue.js";
import { revealBoard, stepByKeys } from "./parts/steps.js";

const POLL_MS = 400;
/** A review that is far back in the server's queue is asked for less often. */
const POLL_MS_PER_PLACE = 50;
const LONGEST_POLL_MS = 3000;
const LINE_STEP_MS = 1300;

/** The query that the player asked for last. */
let wanted = location.search.replace(/[?&]lang=\w*$/, "");
let playing = false;
let timer = 0;
/** @type {string | undefined} */
let fenBefore;

const board = new Board(byId("board"));
const queue = new Queue(byId("review"), {
  drawing({ action }) {
    fenBefore = board.data.fen;
    if (action !== "poll") board.settle();
  },
  drawn({ action }) {
    showAddress(location.pathname + wanted);
    if (action === "advance" && board.data.fen !== fenBefore) board.showLastMove();
  },
  idle: planNext,
});

/**
 * @param {string} query
 * @param {"advance" | "jump" | "poll"} action
 */
function show(query, action) {
  wanted = query;
  clearTimeout(timer);
  queue.drop(() => true);
  queue.send({ action, url: location.pathname + query, background: action === "poll", repeatable: true });
}

function planNext() {
  const progress = document.getElementById("progress");
  const pause = Math.min(POLL_MS + POLL_MS_PER_PLACE * Number(progress?.dataset.place), LONGEST_POLL_MS);
  if (playing && board.data.next) timer = setTimeout(show, LINE_STEP_MS, board.data.next, "advance");
  else if (progress) timer = setTimeout(show, pause, wanted, "poll");
}

/** @param {Element} link */
function follow(link) {
  const by = { "step-1": -1, "step-2": 1 }[link.id];
  const asked = new URLSearchParams(wanted);
  playing = link.matches('#choices [href*="line="]');
  // Counting from the last request, not from the board, keeps up with fast presses.
  const counted = by && asked.has("ply") && !asked.has("line");
  const query = counted ? plyQuery(Number(asked.get("ply")) + by) : link.getAttribute("href");
  show(query ?? "", playing || by === 1 ? "advance" : "jump");
  if (!link.closest("#steps")) revealBoard();
}

/**
 * @param {number} ply
 * @returns {string}
 */
const plyQuery = (ply) => `?ply=${Math.min(Math.max(ply, 0), Number(board.data.plies))}`;

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = hit(event, '#review a[href^="?"]');
  const graph = hit(event, "#graph > svg");
  if (link) {
    event.preventDefault();
    follow(link);
  } else if (hit(event, "#board") && document.querySelector('[data-action="answer"]')) {
    // Whoever is asked for a better move and taps the board wants to try one.
    location.assign(document.querySelector('[data-action="retry"]')?.getAttribute("href") ?? "");
  } else if (graph) {
    const { x, width } = graph.getBoundingClientRect();
    show(plyQuery(Math.round(((event.clientX - x) / width) * Number(board.data.plies))), "jump");
    revealBoard();
  }
});

stepByKeys((id) => follow(byId(id)));
planNext();
