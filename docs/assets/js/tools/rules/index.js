/** The rules pages' switch for both languages. The choice is stored, and a link carries it too. */

import { bothLanguages } from "../../both-languages.js";
import { notePlace } from "../../place.js";
import { setQuery } from "../../router.js";

/** Back may return to an address from before the reader turned the switch off. */
let switched = false;

/** @param {HTMLElement} root */
export function mount(root) {
  const button = root.querySelector("button");
  const isOn = () => button?.getAttribute("aria-checked") === "true";

  /** @param {boolean} on */
  function show(on) {
    document.getElementById("content")?.toggleAttribute("data-both", on);
    button?.setAttribute("aria-checked", String(on));
    const query = new URLSearchParams(location.search);
    if (on) query.set("both", "1");
    else query.delete("both");
    setQuery(query);
  }

  const linked = new URLSearchParams(location.search).get("both") === "1";
  if (linked && !switched) bothLanguages.update(() => ({ on: true }));
  show(bothLanguages.read().on);

  button?.addEventListener("click", ({ detail }) => {
    const isDoubleTap = detail > 1;
    if (isDoubleTap) return;
    const on = !isOn();
    const returnToPlace = notePlace();
    switched = true;
    bothLanguages.update(() => ({ on }));
    show(on);
    returnToPlace();
  });
}
