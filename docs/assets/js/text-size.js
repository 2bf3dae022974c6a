/** The large-text setting. header.html reads it too, so that it holds before first paint. */

import { openStore } from "./storage.js";

const BUTTON = "[data-text-size]";

export const textSizeStore = openStore({
  name: "text-size",
  version: 1,
  empty: () => ({ large: false }),
  isValid: (data) => typeof data?.large === "boolean",
});

export function drawTextSize() {
  const { large } = textSizeStore.read();
  document.documentElement.toggleAttribute("data-large-text", large);
  for (const button of document.querySelectorAll(BUTTON)) {
    button.setAttribute("aria-pressed", String(large));
  }
}

function resize() {
  drawTextSize();
  // Tools that measure their own layout do it again.
  dispatchEvent(new Event("resize"));
}

export function startTextSize() {
  textSizeStore.subscribe(resize);
  document.addEventListener("click", ({ target, detail }) => {
    const isDoubleTap = detail > 1;
    if (isDoubleTap || !(target instanceof Element && target.closest(BUTTON))) return;
    const large = !textSizeStore.read().large;
    textSizeStore.update(() => ({ large }));
    resize();
  });
}
