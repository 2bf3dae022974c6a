/** The cards that lie over the felt: the opening, news, explanations, a declaration, and storage's questions. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { cardsView } from "../../ui/cards.js";
import { citation } from "../../ui/clause.js";
import { houseNote } from "../../ui/house.js";
import { deal, resume, startAfresh } from "./dealer.js";

/**
 * @import { Text } from "../../page.js"
 * @import { Question, Session } from "./session.js"
 */

/**
 * @param {Session} session
 * @param {Question} question
 */
export function questionView(session, question) {
  const { page, table, round } = session;
  /**
   * @param {string} name Of its label.
   * @param {() => unknown} answer
   */
  const button = (name, answer, primary = true, values = {}) =>
    html`<button class="button ${primary ? "primary" : ""}" data-answer=${name} @click=${answer}>${page.t(`play_round.${name}`, values)}</button>`;
  /**
   * @param {string | null} title
   * @param {unknown} body
   * @param {unknown} answers
   */
  const card = (title, body, answers) =>
    keyed(
      question,
      html`<section class="playing-question round-card" data-question=${question.type} ?data-waits=${"waits" in question && question.waits}>
        <div class="round-card-body" aria-live="polite" tabindex="0">${title ? html`<h2>${title}</h2>` : nothing}${body}</div>
        <div class="row">${answers}</div>
      </section>`,
    );
  /** @type {(text: Text, cards?: string[]) => unknown} */
  const told = (text, cards = []) =>
    html`<p class="round-told"><span>${text[page.lang]}</span>${cards.length ? cardsView(page, cards, { wild: table?.wild, size: "s" }) : nothing}</p>`;
  const t = (/** @type {string} */ name) => page.t(`play_round.${name}`);
  const words = (/** @type {string} */ name) => told(page.text(`play_round.${name}`));
  const carryOn = () => resume(session);
  const goOn = () => session.goOn();

  switch (question.type) {
    case "draw": {
      if (!table) return nothing;
      const { title, text, cards } = table.opening;
      return card(
        title[page.lang],
        [told(text, cards), houseNote(page, round.house)],
        button("start", () => session.begin()),
      );
    }
    case "news":
      return card(
        null,
        html`<div>${question.events.map(({ text, cards }) => text && told(text, cards))}</div>`,
        button("go_on", goOn),
      );
    case "explain":
      return card(
        null,
        html`<small data-explains=${question.step.code}>${t("how")}</small>${told(question.step)}`,
        [citation(page, question.step), button("got_it", goOn)],
      );
    case "declare":
      return card(t("declare"), words("declare_why"), [
        question.readings.map(
          ({ name, ...reading }) =>
            html`<button class="button primary" data-declare @click=${() => session.play(reading)}>${name[page.lang]}</button>`,
        ),
        button("back", () => session.dismiss(), false),
      ]);
    case "replace":
      return card(t("in_progress"), words("in_progress_text"), [
        button("resume", carryOn),
        button(
          question.linked ? "deal_seed" : "new_round",
          () => deal(session, question.round),
          false,
          question.round,
        ),
      ]);
    case "bad_seed":
      return card(t("bad_seed"), told(question.error), button("to_table", carryOn));
    case "broken":
      return card(
        t("broken"),
        [told(question.error), words("broken_text")],
        button("new_round", () => startAfresh(session)),
      );
    case "fault":
      return card(null, told(question.error), [
        html`<button class="button primary" data-retry @click=${carryOn}>${page.t("common.retry")}</button>`,
        button("new_round", () => startAfresh(session), false),
      ]);
    default:
      return card(null, words("elsewhere"), button("resume_here", carryOn));
  }
}
