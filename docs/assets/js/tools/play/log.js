/** The moves so far, trick by trick, and this round's explanations, in a dialog. */

import { html, nothing } from "lit-html";
import { cardsView } from "../../ui/cards.js";
import { openDialog, toast } from "../../ui/dialog.js";
import { houseNote } from "../../ui/house.js";
import { seatName } from "./felt.js";
import { stepsView } from "./result.js";
import { titleOf } from "./rounds.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Table } from "./replies.js"
 * @import { Session } from "./session.js"
 */

/** @param {Session} session */
export function openLog(session) {
  const { page, table, round, steps } = session;
  if (!table) return;
  const tricks = [...new Set(table.log.map(({ trick }) => trick))].reverse();
  function explainAgain() {
    dialog.close();
    session.explainAgain();
    if (!session.question) toast(page.t("play_round.will_explain"));
  }
  const dialog = openDialog(
    page,
    page.t("play_round.log"),
    html`<div class="round-log">
      <small>${titleOf(page, round)}</small>
      <details data-explanations>
        <summary>${page.t("play_round.how")}</summary>
        ${houseNote(page, round.house)}${stepsView(page, [...steps.values()])}
        <button class="button" data-explain-again @click=${explainAgain}>${page.t("play_round.explain_again")}</button>
      </details>
      ${tricks.length ? tricks.map((trick) => trickView(page, table, trick)) : html`<p>${page.t("play_round.no_moves")}</p>`}
    </div>`,
  );
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} number
 */
function trickView(page, table, number) {
  const moves = table.log.filter(({ trick }) => trick === number);
  return html`<section data-trick=${number}>
    <h3>${page.t(number ? "play_round.trick_n" : "play_round.before_lead", { n: number })}</h3>
    ${moves.map(
      ({ seat, cards, name }) => html`<div class="round-move" data-logged>
        <b>${seatName(page, table, seat)}</b>
        <div>
          ${cards.length ? cardsView(page, cards, { wild: table.wild, size: "s" }) : nothing}
          <span>${name?.[page.lang] ?? (cards.length ? "" : page.t("play.passed"))}</span>
        </div>
      </div>`,
    )}
  </section>`;
}
