/** What the checker asks: the suits that were not given, and what a player declared. */

import { html, nothing } from "lit-html";
import { declarationOf } from "../../answers/replies.js";
import { words } from "../../ui/words.js";
import { DECLARATION, FIELDS, withDeclaration, withSuits } from "./state.js";

/**
 * @import { Checker } from "./index.js"
 * @import { Assumption, Field, Option } from "../../answers/replies.js"
 * @typedef {{field: Field, notes: Assumption[]}} Doubt
 */

/**
 * The first play whose suits could reverse the verdict, and have not been confirmed.
 * @param {Checker} checker
 * @returns {Doubt | undefined}
 */
export function openSuits({ state, answer }) {
  return FIELDS.filter((field) => !state.plain.includes(field))
    .map((field) => ({
      field,
      notes: (answer?.reply?.assumed ?? []).filter(
        (note) => note.field === field && note.options.some((option) => option.reverses),
      ),
    }))
    .find(({ notes }) => notes.length);
}

/**
 * @param {Checker} checker
 * @param {Doubt} doubt
 */
export function suitQuestionView(checker, { field, notes }) {
  const { page, state, enter } = checker;
  const wild = checker.answer?.reply?.wild;
  /** @param {Option} option */
  const wildsIn = ({ cards }) => cards.split(" ").filter((card) => card === wild).length;
  // Wild cards are settled first. If the rest being one suit still matters, that is asked next.
  const options = notes
    .flatMap((note) => note.options)
    .filter((option) => option.reverses)
    .filter((option, index, all) => !wild || index === all.map(wildsIn).indexOf(wildsIn(option)));
  const sole = options.length === 1 && notes[0].code;
  const otherwise =
    sole === "assumed_mixed_suits"
      ? "mixed"
      : sole === "assumed_not_wild" && notes[0].options.length === 1
        ? "not_wild"
        : "other";
  return html`<div class="checker-question" data-assumed=${field}>
    <p><strong>${page.t("check.ask_suits", { play: page.t(`check.${field}`) })}</strong></p>
    <div class="checker-options">
      ${options.map((option) => optionButton(checker, field, option))}
      <button class="button" data-plain @click=${() => enter({ ...state, plain: [...state.plain, field] })}>
        ${page.t(`check.suits_${otherwise}`)}</button>
    </div>
  </div>`;
}

/**
 * What was assumed, where the verdict does not hang on it or the question has been answered.
 * @param {Checker} checker
 */
export function assumptionsView(checker) {
  const { page, state, answer, both } = checker;
  if (openSuits(checker)) return nothing;
  return answer?.reply?.assumed?.map(
    (note) => html`<div class="notice checker-question" data-assumed=${note.field}>
      <p>${state.against.text ? html`<strong>${page.t(`check.${note.field}`)}</strong> · ` : nothing}${words(page, note, both)}</p>
      <div class="checker-options">${note.options.map((option) => optionButton(checker, note.field, option))}</div>
    </div>`,
  );
}

/**
 * @param {Checker} checker
 * @param {Field} field
 * @param {Option} option
 */
function optionButton({ page, state, enter }, field, option) {
  return html`<button class="button" @click=${() => enter(withSuits(state, field, option.cards))}>${option[page.lang]}</button>`;
}

/**
 * The play whose declaration goes inside the verdict, where there is room for one row of buttons.
 * @param {Checker} checker
 */
function nearestDeclaration({ answer }) {
  const faulty = FIELDS.find((field) => DECLARATION[field] === answer?.reply?.error?.field);
  return (
    faulty ?? FIELDS.find((field) => [2, 3].includes(answer?.plays[field]?.readings.length ?? 0))
  );
}

/**
 * @param {Checker} checker
 * @param {{inVerdict: boolean}} place
 */
export function declarationsView(checker, { inVerdict }) {
  const nearest = nearestDeclaration(checker);
  return FIELDS.filter((field) => (field === nearest) === inVerdict).map((field) =>
    declarationView(checker, field),
  );
}

/**
 * @param {Checker} checker
 * @param {Field} field
 */
function declarationView({ page, state, answer, enter }, field) {
  const play = answer?.plays[field];
  const { declared } = state[field];
  /** @param {string} next */
  const declare = (next) => enter(withDeclaration(state, field, next === declared ? "" : next));
  const readings = play?.readings.map(declarationOf) ?? [];
  if (declared && !readings.includes(declared)) {
    return html`<button class="button" @click=${() => declare("")}>${page.t("check.undeclare")}</button>`;
  }
  if (!play || readings.length < 2) return nothing;
  return html`<div class="checker-question" data-declare=${field}>
    <p>${page.t("check.declare", { play: page.t(`check.${field}`) })}</p>
    <div class="checker-options">
      ${readings.map(
        (reading, index) =>
          html`<button class="button" data-reading=${reading} aria-pressed=${reading === declared}
            @click=${() => declare(reading)}>${play.details[index]?.name[page.lang]}</button>`,
      )}
    </div>
  </div>`;
}
