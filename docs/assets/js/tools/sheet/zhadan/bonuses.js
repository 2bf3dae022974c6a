/** Who drew which big hands. */

import { html, nothing, render } from "lit-html";
import { offerBack, openDialog } from "../../../ui/dialog.js";
import { typed } from "../parts.js";
import { seatsOf } from "../table/form.js";
import { bonusesOf } from "./rounds.js";
import { stakesFor } from "./stakes.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Entry } from "../games.js"
 */

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function openBonuses(desk, entry) {
  const { page } = desk;
  const drawn = bonusesOf(entry.draft);
  const { amounts } = stakesFor(desk, entry);
  // Someone who has since left the table stays listed, so that their bonus can be taken back.
  const names = [...new Set([...seatsOf(desk, entry).table, ...drawn.keys()])];
  const body = document.createElement("div");
  body.className = "stack";
  /** @param {string} name */
  function row(name) {
    const held = drawn.get(name) ?? [];
    /** @param {(number | string)[]} hands */
    const hold = (hands) => {
      drawn.set(name, hands);
      entry.change({ bonuses: Object.fromEntries(drawn) });
      draw();
    };
    /** @param {number | string} hand */
    const key = (hand) => {
      const count = held.filter((other) => other === hand).length;
      return html`<button class="button" data-hand=${hand} aria-pressed=${count > 0} @click=${() => hold([...held, hand])}>
        ${page.t(`zhadan_sheet.hand_${hand}`)}<small>${count ? `✓ ×${count}` : `+${amounts[hand]}`}</small>
      </button>`;
    };
    const remove = () => {
      hold([]);
      const hands = held.map((hand) => page.t(`zhadan_sheet.hand_${hand}`));
      offerBack(page, [name, ...hands].join(" · "), () => hold(held));
    };
    const clear = html`<button class="button quiet" data-clear @click=${remove}>${page.t("zhadan_sheet.clear")}</button>`;
    return html`<div role="group" aria-label=${name} data-holder=${name}>
      <div class="tally-bar zhadan-holder"><strong>${typed(name)}</strong>${held.length ? clear : nothing}</div>
      <div class="choices zhadan-choices">${page.data.zhadan_scoring.hands.map(key)}</div>
    </div>`;
  }
  const done = html`<button class="button primary" data-done @click=${() => dialog.close()}>${page.t("zhadan_sheet.done")}</button>`;
  const draw = () =>
    void render(
      html`<span class="muted">${page.t("zhadan_sheet.bonuses_text")}</span><div>${names.map(row)}</div>${done}`,
      body,
    );
  draw();
  const dialog = openDialog(page, page.t("zhadan_sheet.bonuses_title"), body);
}
