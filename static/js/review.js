// The review page. Its links all work by themselves; this fetches them in place,
// adds the keys, plays a line through, and asks for results until they are all in.

import "./page.js";
import { Board } from "./board/board.js";
import { byId, hit } from "./parts/dom.js";
import { Queue } from "./parts/queue.js";
import { reveal } from "./parts/steady.js";

const POLL_MS = 400;
const LINE_STEP_MS = 1300;
/** WebKit throws after 100 changes of address in 10 seconds, which a held key would make. */
const ADDRESS_MS = 150;

/** @type {Record<string, string | undefined>} */
const KEYS = { Home: "step-0", ArrowLeft: "step-1", ArrowRight: "step-2", End: "step-3" };

/** The query that the player asked for last. */
let wanted = location.search.replace(/[?&]lang=\w*$/, "");
let playing = false;
let timer = 0;
let addressTimer = 0;
/** @type {string | undefined} */
let fenBefore;

const board = new Board(byId("board"));
const queue = new Queue(byId("review"), {
  drawing({ action }) {
    fenBefore = board.data.fen;
    if (action !== "poll") board.settle();
  },
  drawn({ action }) {
    showAddress();
    if (action === "advance" && board.data.fen !== fenBefore) board.showLastMove();
  },
  idle: planNext,
  failed: () => () => show(wanted, "jump"),
});

/**
 * @param {string} query
 * @param {"advance" | "jump" | "poll"} action
 */
function show(query, action) {
  wanted = query;
  clearTimeout(timer);
  queue.drop(() => true);
  queue.send("GET", location.pathname + query, { action, patient: action === "poll" });
}

/** A reload, and the other language, come back to the same place. */
function showAddress() {
  for (const link of document.querySelectorAll("a.language")) {
    link.setAttribute("href", `${wanted ? `${wanted}&` : "?"}lang=${link.getAttribute("lang")}`);
  }
  if (addressTimer) return;
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", wanted || location.pathname);
  }, ADDRESS_MS);
}

function planNext() {
  if (playing && board.data.next) timer = setTimeout(show, LINE_STEP_MS, board.data.next, "advance");
  else if (document.getElementById("progress")) timer = setTimeout(show, POLL_MS, wanted, "poll");
}

/** @param {Element} link */
function follow(link) {
  const by = { "step-1": -1, "step-2": 1 }[link.id];
  const asked = new URLSearchParams(wanted);
  playing = link.hasAttribute("data-action");
  // Counting from the last request, not from the board, keeps up with fast presses.
  const counted = by && asked.has("ply") && !asked.has("line");
  const query = counted ? plyQuery(Number(asked.get("ply")) + by) : link.getAttribute("href");
  show(query ?? "", playing || by === 1 ? "advance" : "jump");
  if (!link.closest("#steps")) reveal(byId("status"));
}

/**
 * @param {number} ply
 * @returns {string}
 */
const plyQuery = (ply) => `?ply=${Math.min(Math.max(ply, 0), Number(board.data.plies))}`;

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [link, graph] = [hit(event, '#review a[href^="?"]'), hit(event, "#graph > svg")];
  if (link) {
    event.preventDefault();
    follow(link);
  } else if (graph) {
    const { x, width } = graph.getBoundingClientRect();
    show(plyQuery(Math.round(((event.clientX - x) / width) * Number(board.data.plies))), "jump");
  }
});

document.addEventListener("keydown", (event) => {
  const step = KEYS[event.key];
  if (!step || hit(event, "input, textarea") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  follow(byId(step));
});

planNext();
