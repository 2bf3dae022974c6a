/** The two sides. `players` is in playing order, so partners alternate. */

import { html } from "lit-html";
import { nameField, namesProblem, openForm, tidy } from "../parts.js";
import { SIDES } from "./rounds.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

/**
 * @param {Page} page
 * @param {Sheet} [previous] Its sides are offered again.
 */
export function setUpForm(page, previous) {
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
 * @param {FormData} form
 */
export function setUp(page, form) {
  const players = [0, 1, 2, 3].map((seat) => tidy(form.get(`seat-${seat}`)));
  return players.includes("") ? page.t("match.four_names") : { players };
}

/** @param {Desk} desk */
export function openSettings(desk) {
  const { page, sheet } = desk;
  openForm(page, page.t("match.settings"), setUpForm(page, sheet), async (form) => {
    const own = setUp(page, form);
    if (typeof own === "string") return own;
    return (await namesProblem(page, own.players)) ?? desk.set("match_settings", own);
  });
}
