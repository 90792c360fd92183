// A comment needs no saving. It goes to the server before whatever the player does next,
// and until then the tab keeps it, so that it is still there after a reload.

import { byId, hit } from "../parts/dom.js";

/** @typedef {{place: string, text: string}} Draft */

const KEY = "dam-comment";

/** @param {import("../parts/addresspage.js").AddressPage} page */
export function keepComments(page) {
  const place = () => page.address.pathname + page.address.search;
  const field = () => /** @type {HTMLTextAreaElement} */ (byId("writing").querySelector("textarea"));
  /** What has been typed and is not yet in the link, and at which address. @type {Draft | undefined} */
  let draft = recall();
  /** The draft that was last sent. @type {Draft | undefined} */
  let sent;
  let isPressing = false;

  function save() {
    if (!draft || draft === sent || draft.place !== place()) return;
    const comment = draft.text;
    sent = draft;
    page.later(() => page.post({ do: "comment", comment }, "comment"));
  }

  /** @param {boolean} isDown */
  function press(isDown) {
    isPressing = isDown;
    if (!isDown && !byId("writing").contains(document.activeElement)) save();
  }

  function show() {
    if (draft?.place !== place()) return;
    if (field().value !== draft.text) field().value = draft.text;
    byId("writing").setAttribute("open", "");
  }

  byId("address-page").addEventListener("input", (event) => {
    if (event.target !== field()) return;
    draft = { place: place(), text: field().value };
    store(draft);
  });

  page.addEventListener("drawn", (event) => {
    const action = /** @type {CustomEvent} */ (event).detail;
    if (action === "comment" && draft) {
      const hasTypedOn = draft !== sent;
      if (hasTypedOn) draft.place = place();
      else if (!isRefused()) draft = undefined;
      store(draft);
    }
    show();
  });

  // Saving shifts the layout below the board, so a press there must finish its click first.
  addEventListener("pointerdown", (event) => (hit(event, "#stage") ? save() : press(true)), { capture: true });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => press(false), { capture: true });
  byId("address-page").addEventListener("focusout", ({ relatedTarget }) => {
    if (!isPressing && !(relatedTarget instanceof Node && byId("writing").contains(relatedTarget))) save();
  });

  // A link or a button acts only after the comment is saved. On an iPhone, a tap on one does not leave the field.
  addEventListener(
    "click",
    (event) => {
      if (hit(event, "#writing label, #stage, #trouble")) return;
      save();
      const control = hit(event, 'a:not([href^="?"]), button:not([value="comment"])');
      if (!control || !page.busy || draft?.place !== place()) return;
      event.preventDefault();
      event.stopPropagation();
      page.later(() => isRefused() || control.click());
    },
    { capture: true },
  );

  show();
  save();
}

/** @returns {boolean} whether the server gave the comment back to be shortened */
const isRefused = () => byId("writing").hasAttribute("data-refused");

/** @returns {Draft | undefined} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Draft | undefined} draft */
function store(draft) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft ?? null));
  } catch {
    // Without storage, only a reload loses the comment.
  }
}
