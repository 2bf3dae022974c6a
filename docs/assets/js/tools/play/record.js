/** The learner's running record in each game. */

import { html, nothing } from "lit-html";
import { same } from "../values.js";
import { LEARNER, SEATS } from "./replies.js";
import { rulesOf } from "./rounds.js";
import { savedRecord } from "./saved.js";

/**
 * @import { Rules } from "../../game.js"
 * @import { Page } from "../../page.js"
 * @import { Result } from "./replies.js"
 * @import { Finish, Round } from "./saved.js"
 */

/**
 * A deal has one entry, so its latest ending replaces any earlier one.
 * @param {Round} round
 * @param {Result} result
 */
export function noteFinish(round, result) {
  const rules = rulesOf(round);
  const deal = round.level ? `${round.seed}@${round.level}` : String(round.seed);
  /** @type {Finish} */
  const finish = { outcome: result.outcome, place: result.places[LEARNER] };
  if (result.match_won) finish.ended_match = true;
  if (same(savedRecord.read().finished[rules]?.[deal], finish)) return;
  savedRecord.update((record) => ({
    ...record,
    finished: { ...record.finished, [rules]: { ...record.finished[rules], [deal]: finish } },
  }));
}

/**
 * Nothing until a round of the game has been finished.
 * @param {Page} page
 * @param {Rules} rules
 */
export function recordView(page, rules) {
  const rounds = Object.values(savedRecord.read().finished[rules] ?? {});
  if (!rounds.length) return nothing;
  /** @type {(name: string, label: string, value: string | number) => unknown} */
  const figure = (name, label, value) =>
    html`<div><dt>${page.t(`play_round.${label}`)}</dt><dd data-record=${name}>${value}</dd></div>`;
  /** @type {(name: string, all: Finish[]) => unknown} */
  const wins = (name, all) => {
    const won = all.filter(({ outcome }) => outcome === "won").length;
    return all.length ? figure(name, `${name}_won`, `${won} / ${all.length}`) : nothing;
  };
  const matches = rounds.filter((round) => round.ended_match);
  const times = (/** @type {number} */ place) =>
    rounds.filter((each) => each.place === place).length;
  return html`<section class="round-record">
    <h3>${page.t("play_round.record", { game: page.t(`games.${rules}`) })}</h3>
    <dl>${wins("rounds", rounds)}${wins("matches", matches)}</dl>
    <dl>${SEATS.map((index) => figure("place", `place_${index + 1}`, times(index + 1)))}</dl>
  </section>`;
}
