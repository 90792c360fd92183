import "../third_party/htmx/htmx.esm.min.js";

/** Asks for the computer's move, if it is to move. */
function askForReply() {
  const button = document.querySelector('[data-action="reply"]');
  if (button instanceof HTMLButtonElement) button.form?.requestSubmit(button);
}

document.addEventListener("htmx:after:swap", askForReply);
document.getElementById("play")?.addEventListener("htmx:after:init", askForReply);
