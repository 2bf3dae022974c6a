/** The rank keypad. It only writes text, so it works while Python loads. */

import { html, nothing } from "lit-html";
import { tableOf } from "../../answers/game.js";
import { offerBack } from "../../ui/dialog.js";
import { addCard, cardKeys, eraseCard, eraseKey } from "../../ui/keypad.js";
import { withPlays, withText } from "./state.js";

/** @import { Checker } from "./index.js" */

// Measuring after the key has changed the page would cost each tap a second layout.
const BEFORE_THE_KEY = { handleEvent: bringDeskIntoView, capture: true };

/** @param {Checker} checker */
export function keypadView(checker) {
  const { page, state, active } = checker;
  const { wild, asksLast } = tableOf(page, state);
  const { text } = state[active];
  const echoed = checker.answer?.plays[active]?.cards;
  const other = active === "cards" ? "against" : "cards";

  /** @param {string} next */
  const write = (next) => checker.enter(withText(state, active, next));

  function clear() {
    checker.adjust({ active: "cards" });
    checker.enter(withPlays(state, "", ""));
    const plays = [state.cards.text, state.against.text].filter(Boolean);
    if (plays.length) offerBack(page, plays.join(" · "), () => checker.enter(state));
  }

  return html`<div class="keypad" role="group" aria-label=${page.t("check.keypad")} @click=${BEFORE_THE_KEY}>
    ${cardKeys(page, { wild }, (code) => write(addCard(text, echoed, code)))}
    ${asksLast ? lastKey(checker) : nothing}
    <button class="button primary keypad-wide" data-key="switch" @click=${() => checker.adjust({ active: other })}>
      ${page.icon("swap-horizontal")}${page.t(`check.to_${other}`)}
    </button>
    <button class="button" data-key="clear" @click=${clear}>${page.t("check.clear")}</button>
    ${eraseKey(page, () => write(eraseCard(text, echoed)))}
  </div>`;
}

/** @param {Checker} checker */
function lastKey({ page, state, enter }) {
  return html`<button class="button keypad-last" data-key="last" aria-pressed=${state.last}
    aria-label=${page.t("check.last_hint")} @click=${() => enter({ ...state, last: !state.last })}>
    ${state.last ? "☑\ufe0e" : "☐"} ${page.t("check.last")}</button>`;
}

/** On the home page the keypad can be on screen while the cards and the verdict are not. */
function bringDeskIntoView() {
  const desk = document.querySelector(".checker-desk");
  if (!desk) return;
  const { top, height } = desk.getBoundingClientRect();
  // With large text it is taller than the screen, and scrolling would take the keys away.
  if (height <= innerHeight && (top < 0 || top > innerHeight / 3)) desk.scrollIntoView();
}
