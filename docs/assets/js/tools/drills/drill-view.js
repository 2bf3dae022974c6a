import { html, nothing } from "lit-html";
import { canRun } from "../../python/client.js";
import { cardsView } from "../../ui/cards.js";
import { citation } from "../../ui/clause.js";
import { handView } from "../../ui/hand.js";
import { markedView, mixedText, optionsView } from "../../ui/practice.js";
import { pythonStatus } from "../../ui/python-status.js";

/**
 * @import { Page, Text } from "../../page.js"
 * @import { Actions, State } from "./drill.js"
 * @typedef {{cards: string[], name?: Text}} Play
 * @typedef {Text & {clause: string, interpretation: boolean, cards?: string[]}} Reason
 */

/**
 * @param {Page} page
 * @param {State} state
 * @param {{streak: number, best: number}} record
 * @param {Actions} actions
 * @param {(state: State, tally: unknown, actions: Actions) => unknown} trackView
 */
export function drillView(page, state, { streak, best }, actions, trackView) {
  const { drill, reply } = state;
  if (!canRun()) return pythonStatus(page, { labels: "drills", path: "drills/?drill=quiz" });
  if (!reply)
    return html`<div class="felt practice-table" aria-hidden="true">…</div>${pythonStatus(page)}`;
  if (!reply.ok) return faultView(page, "bad_question", actions.next);
  const tally = html`<div class="practice-tally">
    <span data-streak=${streak}>${page.t("drills.streak", { n: streak })}</span>
    <span data-best=${best}>${page.t("drills.best", { n: best })}</span>
  </div>`;
  if (reply.moves) return html`${trackView(state, tally, actions)}${pythonStatus(page)}`;
  return html`<div class="felt practice-table" data-question=${state.seed}>
      ${tally}
      <h2 tabindex="-1">${page.t(`drills.ask_${drill}`)}</h2>
      ${tableView(page, state)}
    </div>
    ${reply.hand ? pickView(page, state, actions) : choicesView(page, state, actions)}
    ${"right" in reply ? markedView(page, reply.right, whyView(page, reply), actions.next) : nothing}
    ${pythonStatus(page)}`;
}

/**
 * @param {Page} page
 * @param {string} fault
 * @param {() => void} goOn
 */
export function faultView(page, fault, goOn) {
  return html`<p class="notice bad" role="alert" data-drill-error=${fault}>${page.t(`drills.${fault}`)}</p>
    <button class="button primary" data-next @click=${goOn}>${page.t("drills.new_question")}</button>`;
}

/**
 * What the question tells in words.
 * @param {Page} page
 * @param {any} reply
 * @returns {string[]}
 */
function situation(page, reply) {
  const { partner, foul, last, levels, round_of, no_failures_at, points, ending, per_chip } = reply;
  const [ours, theirs] = levels ?? points ?? [];
  if (levels) {
    const labels = ["levels", `round_of_${round_of}`, `finish_${partner}`];
    if (no_failures_at) labels.push("no_failures");
    return labels.map((label) => page.t(`drills.${label}`, { ours, theirs, no_failures_at }));
  }
  if (points) {
    const labels = [ending, "points_taken", "per_chip"];
    return labels.map((label) => page.t(`drills.${label}`, { ours, theirs, per_chip }));
  }
  if (partner) return [page.t(foul ? "drills.foul" : `drills.partner_${partner}`)];
  return last === undefined ? [] : [page.t(last ? "drills.last" : "drills.not_last")];
}

/**
 * @param {Page} page
 * @param {State} state
 */
function tableView(page, { drill, reply }) {
  const { plays, wild } = reply;
  const told = situation(page, reply);
  const isOpen = plays.some((/** @type {Play} */ play) => !play.name && play.cards.includes(wild));
  /** @param {Play} play */
  const playView = ({ cards, name }) =>
    html`<div class="drill-play">${cardsView(page, cards, { wild })}${name ? html`<span>${name[page.lang]}</span>` : nothing}</div>`;
  return html`${told.length ? html`<div>${told.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
    <div class="drill-plays drill-${drill}">${plays.map(playView)}</div>
    ${isOpen ? html`<p class="practice-aside">${page.t("drills.wild", { rank: wild.slice(0, -1) })}</p>` : nothing}`;
}

/**
 * An option's id is a word that has a label, or else a number or a level.
 * @param {Page} page
 * @param {string} drill
 * @param {string} id
 */
function optionLabel(page, drill, id) {
  if (/^[a-z]/.test(id)) return page.t(`drills.${id}`);
  return drill === "level" ? page.t("games.level_n", { level: id }) : id.replace("-", "−");
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Actions} actions
 */
function choicesView(page, { drill, reply, answer }, actions) {
  const options = reply.options.map((/** @type {{id: string, name?: Text}} */ { id, name }) => ({
    id,
    label: name?.[page.lang] ?? optionLabel(page, drill, id),
  }));
  const marking = answer === null ? null : { chosen: answer, correct: reply.correct };
  return optionsView(
    page,
    options,
    marking,
    actions.answer,
    ["name", "level"].includes(drill) ? "grid" : "row",
  );
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Actions} actions
 */
function pickView(page, { reply: { hand, wild }, answer, selected }, actions) {
  if (answer !== null) return handView(page, hand, answer ? { wild, selected } : { wild });
  return html`${handView(page, hand, { wild, selected, onToggle: actions.toggle })}
    <div class="practice-options practice-row">
      <button class="button" data-pass @click=${() => actions.answer("")}>${page.t("drills.pass")}</button>
      <button class="button primary" data-play ?disabled=${!selected.size} @click=${actions.play}>${page.t("drills.play")}</button>
    </div>`;
}

/**
 * @param {Page} page
 * @param {{reasons: Reason[], wild: string, sum?: Text, solution?: Reason, can_beat?: boolean}} reply
 */
function whyView(page, { reasons, wild, sum, solution, can_beat }) {
  /** @param {Reason} reason */
  const reasonView = (reason) => html`<div class="practice-reason">
    ${reason.cards ? cardsView(page, reason.cards, { wild, size: "s" }) : nothing}
    <p>${mixedText(page, reason[page.lang])}</p>${citation(page, reason)}
  </div>`;
  return html`${sum ? html`<p><b data-sum>${sum[page.lang]}</b></p>` : nothing}
    ${can_beat === false ? html`<p>${page.t("drills.nothing_beats")}</p>` : nothing}
    ${reasons.map(reasonView)}
    ${solution ? html`<div data-solution><p><b>${page.t("drills.could_beat")}</b></p>${reasonView(solution)}</div>` : nothing}`;
}
