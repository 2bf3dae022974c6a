/** The verdict in one short line, or the question on which it still depends. */

import { html, nothing } from "lit-html";
import { isWorded } from "../../answers/consult.js";
import { tableOf } from "../../answers/game.js";
import { verdictOf } from "../../answers/replies.js";
import { hasAnswers } from "../../answers/table.js";
import { canRun } from "../../python/client.js";
import { citation } from "../../ui/clause.js";
import { factorBadge } from "../../ui/factor.js";
import { faultView } from "../../ui/in-force.js";
import { keyedCards } from "../../ui/keypad.js";
import { pythonStatus } from "../../ui/python-status.js";
import { words } from "../../ui/words.js";
import { declarationsView, openSuits, suitQuestionView } from "./questions.js";
import { sayItView } from "./say-it.js";
import { FIELDS, withPlays } from "./state.js";
import { pointsView } from "./trick.js";

/**
 * @import { Checker } from "./index.js"
 * @import { Play, Reply } from "../../answers/replies.js"
 */

const ICONS = {
  legal: "check-bold",
  beats: "check-bold",
  illegal: "close-thick",
  loses: "close-thick",
  error: "help",
};

/** @param {Checker} checker */
export function verdictView(checker) {
  const { page, answer } = checker;
  const reply = answer?.reply;
  const waits = !answer || (reply && !isWorded(reply) && !openSuits(checker));
  const stands = reply && !openSuits(checker) && ["legal", "beats"].includes(verdictOf(reply));
  const reading = stands && reply.readings?.[reply.chosen ?? -1];
  // The status is in the page at all times, and in sight only while words are awaited.
  return html`<div class="checker-verdict" aria-live="polite">
    <div>
      ${reply ? replyView(checker, reply) : answer && promptView(checker)}
      <div ?hidden=${!waits}>${canRun() ? pythonStatus(page) : tooOldView(checker)}</div>
    </div>
    ${reading ? sayItView(page, reading) : nothing}
  </div>`;
}

/** @param {Checker} checker */
function tooOldView({ page, state, answer, enter }) {
  const keyed = !answer && FIELDS.every((field) => keyedCards(state[field].text));
  // A table that is here leaves keyed cards to Python only if a house rule touches them.
  const why = answer ? "why" : keyed ? "house" : "text";
  const contents =
    keyed && !hasAnswers(page, state.game)
      ? html`<p class="muted">${page.t("check.table_awaited")}</p>
        <button class="button" data-retry @click=${() => enter(state)}>${page.t("common.retry")}</button>`
      : html`<p class="muted" data-too-old>${page.t(`check.too_old_for_${why}`)}</p>`;
  return html`<div class="python-status" data-python="failed">${contents}</div>`;
}

/** @param {Checker} checker */
function promptView({ page, state, answer, fault, enter }) {
  if (fault) {
    return html`<div class="notice" data-verdict="error">${faultView(page, fault, () => enter(state))}</div>`;
  }
  if (answer?.plays.against)
    return html`<p class="checker-prompt">${page.t("check.needs_cards")}</p>`;
  return html`<div class="checker-prompt">
    <strong>${page.t("check.prompt_title")}</strong>
    <p class="muted">${page.t("check.prompt")}</p>
    <div class="checker-options" role="group" aria-label=${page.t("check.prompt_examples")}>
      ${Object.entries(tableOf(page, state).examples).map(([name, { cards, against }]) => {
        const show = () =>
          enter(withPlays(state, cards.replaceAll("{level}", state.game.level), against));
        return html`<button class="button" @click=${show}>${page.t(`check.example_${name}`)}</button>`;
      })}
    </div>
  </div>`;
}

/**
 * @param {Checker} checker
 * @param {Reply} reply
 */
function replyView(checker, reply) {
  const { page, both } = checker;
  const verdict = verdictOf(reply);
  const doubt = openSuits(checker);
  const undeclared = reply.error?.code === "ambiguous" && reply.error.field === "against_as";
  const headline = doubt ? "depends_suits" : undeclared ? "depends_declared" : verdict;
  const body = doubt
    ? suitQuestionView(checker, doubt)
    : html`${undeclared ? nothing : reasonView(checker, reply)}${declarationsView(checker, { inVerdict: true })}`;
  return html`<div class="verdict" data-verdict=${verdict} data-depends=${doubt ? "suits" : nothing}>
      <div class="verdict-head">
        ${page.icon(ICONS[doubt ? "error" : verdict])}
        <strong>${words(page, page.text(`check.${headline}`), both)}</strong>
        ${doubt ? nothing : html`${reply.why && citation(page, reply.why)}${bothButton(checker)}`}
      </div>
      ${body}
    </div>`;
}

/** @param {Checker} checker */
function bothButton({ page, both, adjust }) {
  return html`<button class="button quiet" data-both aria-pressed=${both} aria-label=${page.t("common.both_languages")}
    @click=${() => adjust({ both: !both, explained: !both })}>${page.icon("translate")}</button>`;
}

/**
 * A play is named, with its reason a tap away. For anything else, the reason is the news.
 * @param {Checker} checker
 * @param {Reply} reply
 */
function reasonView(checker, reply) {
  const { page, state, both, explained, adjust } = checker;
  const reason = reply.error ?? reply.why;
  const sentence = reason && words(page, reason, both);
  if (!reply.why || !reply.details?.length) return html`<p>${pointsView(checker)} ${sentence}</p>`;
  /** @param {Partial<Play> | undefined} play */
  const nameOf = (play) =>
    play?.details?.[play.chosen ?? -1]?.name[page.lang] ?? page.t("check.plate_or_tube");
  const names = reply.against
    ? page.t("check.versus", { play: nameOf(reply), other: nameOf(reply.against) })
    : nameOf(reply);
  const detail = reply.beats !== false && reply.details[reply.chosen ?? -1];
  const factor = detail ? factorBadge(page, tableOf(page, state), detail) : nothing;
  return html`<button class="verdict-line" data-why aria-expanded=${explained} @click=${() => adjust({ explained: !explained })}>
      <span>${names} ${factor}${pointsView(checker)}</span>
      <u>${page.t("check.why")}</u>
    </button>
    <p ?hidden=${!explained}>${sentence}</p>`;
}

/**
 * Marks the verdict's room while the line to say has wrapped out of it. Focus on that line's
 * button would scroll the verdict away.
 * @param {Element} room
 * @returns {() => void} Stops watching.
 */
export function watchRoom(room) {
  const sizes = new ResizeObserver(() =>
    room.toggleAttribute("data-full", room.scrollWidth > 1.5 * room.clientWidth),
  );
  const watchParts = () => {
    sizes.disconnect();
    for (const part of [room, ...room.children]) sizes.observe(part);
  };
  new MutationObserver(watchParts).observe(room, { childList: true });
  watchParts();
  return () => sizes.disconnect();
}
