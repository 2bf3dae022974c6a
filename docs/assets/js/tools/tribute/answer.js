/** Who pays which card to whom, what may come back, who leads, and why. */

import { html, nothing } from "lit-html";
import { houseText } from "../../house.js";
import { namesFragment } from "../../last-round.js";
import { cardsView } from "../../ui/cards.js";
import { citation } from "../../ui/clause.js";
import { copyText } from "../../ui/dialog.js";
import { SEATS, toQuery } from "./state.js";

/** @import { Helper } from "./index.js" */

/** @param {Helper} helper */
export function answerView(helper) {
  const { page, state, reply, name } = helper;
  if (!reply) return nothing;
  if (reply.error) return errorView(helper);
  const link = page.url(`tribute/?${toQuery(state)}${namesFragment(state.names)}`);
  const check = new URLSearchParams({ rules: state.rules, level: state.level });
  if (state.linked) check.set("house", houseText(state.house));
  const outcome = reply.payments?.length ? "paid" : reply.resisted ? "resisted" : "none";
  return html`<section class="felt tribute-answer" data-tribute=${outcome}>
      ${outcome === "paid" ? paymentsView(helper) : html`<strong>${page.t(`tribute.${outcome}`)}</strong>`}
      <strong class="tribute-leader" data-leader=${reply.leader}>${page.t("tribute.leads", { name: name(reply.leader ?? 0) })}</strong>
    </section>
    <section class="panel tribute-question">
      <h2>${page.t("tribute.why")}</h2>
      ${reply.steps?.map((step) => html`<div class="tribute-step">${step[page.lang]}${citation(page, step)}</div>`)}
    </section>
    <div class="row">
      <a class="button" href=${page.url(`check/?${check}`)}>${page.t("tribute.to_checker")}</a>
      <button class="button" @click=${() => copyText(page, link)}>${page.icon("link-variant")}${page.t("common.copy_link")}</button>
    </div>`;
}

/** @param {Helper} helper */
function paymentsView({ page, reply, name }) {
  return html`${reply?.payments?.map(
    ({ from, to, card }) => html`<div class="tribute-payment" data-from=${from} data-to=${to}>
      <span><b>${name(from)}</b> <small>${page.t("tribute.pays")}</small></span>
      ${cardsView(page, [card])}${page.icon("arrow-right")}
      <span><b>${name(to)}</b> <small>${page.t("tribute.receives")}</small></span>
    </div>`,
  )}
    <div data-returnable>${page.t("tribute.returnable")}${cardsView(page, reply?.returnable ?? [], { size: "s" })}</div>`;
}

/**
 * A question that is still open is no error: the table or the cards are asking it.
 * @param {Helper} helper
 */
function errorView({ page, state, reply }) {
  const placed = SEATS.filter((seat) => state.order.includes(String(seat)));
  const tapping = reply?.error?.field === "order" && placed.length === state.order.length;
  const asking = reply?.ask?.every((seat) => !state.highest[seat]);
  if (tapping || asking) return nothing;
  return html`<p class="notice bad" data-tribute="error">${reply?.error?.[page.lang]}</p>`;
}
