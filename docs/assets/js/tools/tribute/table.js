/** The level, and the four seats that are tapped in the order of finishing. */

import { html, nothing } from "lit-html";
import { offerBack } from "../../ui/dialog.js";
import { levelSwitch } from "../../ui/game-switch.js";
import { rulesButton } from "../../ui/in-force.js";
import {
  finishIn,
  levelsOf,
  payersByOrder,
  SEATS,
  UNASKED,
  wholeOrder,
  withOrder,
} from "./state.js";

/** @import { Helper } from "./index.js" */

/**
 * Who owes tribute, once the round is over.
 * @param {Helper} helper
 * @returns {number[] | undefined}
 */
function payersOf({ page, state }) {
  return payersByOrder(page, state).get(wholeOrder(page, state));
}

/** @param {Helper} helper */
export function tableView(helper) {
  const { page, state, enter } = helper;
  const { levels, beyond } = levelsOf(page, state);
  /** @param {{level: string}} game */
  const choose = ({ level }) => enter({ ...state, level, highest: UNASKED });
  const tooHigh = page.t("tribute.past_target", {
    level: state.level,
    target: levels.at(-1) ?? "",
  });
  const over = payersOf(helper) || state.order.length >= SEATS.length;
  const reset = () => {
    enter({ ...withOrder(state, ""), round: null });
    offerBack(page, page.t("tribute.the_order"), () => enter(state));
  };
  const middle = over
    ? html`<button class="button" data-reset @click=${reset}>${page.t("tribute.reset")}</button>`
    : page.t(state.order ? "tribute.tap_next" : "tribute.tap_first");
  return html`<div class="game-switch">
      <span class="tribute-game"><strong>${page.t(`games.${state.rules}`)}</strong><small>${page.t("tribute.level_hint")}</small></span>
      ${levelSwitch(page, state, choose, beyond ? [...levels, state.level] : levels)}
      ${rulesButton(page, state, helper.follow)}
    </div>
    ${beyond ? html`<div class="notice bad" role="alert" data-tribute="error">${tooHigh}</div>` : nothing}
    <div class="felt tribute-table">
      ${SEATS.map((seat) => seatView(helper, seat))}
      <div class="tribute-middle">${middle}</div>
    </div>`;
}

/**
 * Tapping a seat that is already out takes it back, with those after it.
 * @param {Helper} helper
 * @param {number} seat
 */
function seatView(helper, seat) {
  const { page, state, name, enter } = helper;
  const tapped = state.order.indexOf(String(seat));
  const finish = finishIn(page, state);
  const place = finish?.placeOf(seat) ?? tapped;
  const pays = payersOf(helper)?.includes(seat);
  const order = tapped < 0 ? state.order + seat : state.order.slice(0, tapped);
  const known = place >= 0 && place < SEATS.length;
  const note = pays ? page.t("tribute.owes") : known ? page.t(`tribute.place_${place + 1}`) : "";
  const open = tapped >= 0 || (finish?.mayBeNext(seat) ?? !pays);
  return html`<button class="button tribute-seat" data-seat=${seat} aria-pressed=${tapped >= 0}
    ?data-pays=${pays} ?data-next=${finish?.mayBeNext(seat)} ?disabled=${!open} @click=${() => enter(withOrder(state, order))}>
    <span>${name(seat)}</span><small>${note}</small>
  </button>`;
}
