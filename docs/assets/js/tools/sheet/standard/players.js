/** The two sides. `players` is in playing order, so partners alternate. */

import { html } from "lit-html";
import { houseOf } from "../../../house.js";
import { same } from "../../values.js";
import { nameField, namesProblem, openForm, tidy } from "../parts.js";
import { SIDES } from "./rounds.js";
import { limitsOf, termsFields, termsIn } from "./terms.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

/**
 * @param {Page} page
 * @param {Sheet} [previous]
 */
function namesFields(page, previous) {
  /** @param {number} seat */
  const field = (seat) =>
    nameField(page.t("match.seat", { number: seat + 1 }), `seat-${seat}`, previous?.players[seat]);
  const sides = SIDES.map(
    (side) => html`<fieldset class="match-names"><legend>${page.t(`match.side_${side}`)}</legend>
      <div class="tally-pairs">${field(side)}${field(side + 2)}</div></fieldset>`,
  );
  return html`${sides}<span class="muted">${page.t("match.seats_text")}</span>`;
}

/**
 * @param {Page} page
 * @param {Sheet} [previous] Its sides and limits are offered again.
 */
export function setUpForm(page, previous) {
  const limits = previous && limitsOf(previous);
  return html`${namesFields(page, previous)}
    <details class="match-event" data-terms ?open=${!!limits}>
      <summary>${page.t("match.terms")}</summary>${termsFields(page, { limits }, houseOf("standard"))}
    </details>`;
}

/**
 * @param {Page} page
 * @param {FormData} form
 */
export function setUp(page, form) {
  const players = [0, 1, 2, 3].map((seat) => tidy(form.get(`seat-${seat}`)));
  if (players.includes("")) return page.t("match.four_names");
  const terms = termsIn(page, form);
  return typeof terms === "string" ? terms : { players, ...terms };
}

/** @param {Desk} desk */
export function openSettings(desk) {
  const { page, sheet } = desk;
  const fields = html`${termsFields(page, sheet, sheet.house)}${namesFields(page, sheet)}`;
  openForm(page, page.t("match.settings"), fields, async (form) => {
    const own = setUp(page, form);
    if (typeof own === "string") return own;
    const problem = await namesProblem(page, own.players);
    if (problem) return problem;
    // A clock that is switched off must not run on unseen.
    const wanted = own.limits?.minutes ? own : { ...own, clock: undefined };
    const changed = Object.entries(wanted).filter(([key, to]) => !same(desk.sheet[key], to));
    return changed.length ? desk.set("match_settings", Object.fromEntries(changed)) : undefined;
  });
}
