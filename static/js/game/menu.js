// The game's menu opens by itself, as details do. This closes it again.

import { byId, hit } from "../parts/dom.js";
import { reveal } from "../parts/steady.js";

export function startMenu() {
  const menu = byId("menu");
  const isOpen = () => menu.hasAttribute("open");
  const close = () => {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus({ preventScroll: true });
    menu.removeAttribute("open");
  };

  // A switch leaves the menu open, so that its new state can be seen.
  document.addEventListener(
    "click",
    (event) => hit(event, "#menu > div > *") && !hit(event, "[aria-pressed]") && close(),
    {
      capture: true,
    },
  );
  document.addEventListener("focusin", (event) => hit(event, "#menu") || menu.removeAttribute("open"));
  menu.addEventListener("toggle", () => isOpen() && reveal(menu.querySelector("div")));
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    close();
  });
}
