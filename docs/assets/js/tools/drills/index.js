/** Endless drills and the referee's quiz. The address holds the question on show. */

import { html, nothing, render } from "lit-html";
import { onGame } from "../../game.js";
import { houseText } from "../../house.js";
import { atTable, followHouse, linkFields } from "../../in-force.js";
import { onProgress, progressPanel } from "../../progress.js";
import { abandon, onStatus } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { copyText } from "../../ui/dialog.js";
import { gameSwitch } from "../../ui/game-switch.js";
import { askToTake, rulesNote } from "../../ui/in-force.js";
import { followAlong } from "../../ui/practice.js";
import { openDrill } from "./drill.js";
import { faultView } from "./drill-view.js";
import { drillIn, drillsOf, readLink } from "./link.js";
import { openQuiz } from "./quiz.js";

/**
 * @import { InForce } from "../../in-force.js"
 * @import { Link } from "./link.js"
 * @import { Page } from "../../page.js"
 * @import { Run } from "./quiz.js"
 * @typedef {{view: () => unknown, query: () => Record<string, string>, run?: Run,
 *   stop?: () => void}} Exercise
 * @typedef {(options?: {follow?: boolean}) => void} Draw `follow` moves the focus to what is new.
 */

/** @type {Record<string, string>} */
const ICONS = {
  name: "cards-playing",
  wins: "scale-balance",
  beat: "hand-back-right",
  score: "calculator-variant",
  level: "stairs-up",
  track: "eye-outline",
  points: "counter",
  chips: "poker-chip",
  quiz: "gavel",
};

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Run} [carried]
 */
export function mount(root, page, carried) {
  let link = readLink(page, new URLSearchParams(location.search));
  let mounted = true;
  /** @type {Exercise} */
  let exercise;

  /** @type {Draw} */
  function draw({ follow = false } = {}) {
    if (!mounted) return;
    const { game, drill, fault } = link;
    const rules = linkFields(game, drill !== "quiz");
    const query = new URLSearchParams({ ...rules, drill, ...exercise.query() });
    if (!fault && location.search !== `?${query}`) setQuery(query);
    render(view(), root);
    if (follow) followAlong(root);
  }

  /**
   * @param {Link} next
   * @param {Run} [run]
   */
  function open(next, run) {
    abandon();
    exercise?.stop?.();
    link = next;
    const { game, drill, fault } = link;
    if (fault) {
      const view = () => faultView(page, fault, () => open({ game: atTable(game), drill }));
      exercise = { view, query: () => ({}) };
    } else if (drill === "quiz") exercise = openQuiz(page, link.question ?? null, draw, run);
    else exercise = openDrill(page, link, draw);
    draw();
  }

  /** @param {InForce} game */
  function changeGame(game) {
    const isShown = JSON.stringify(game) === JSON.stringify(link.game) && !link.fault;
    if (!isShown) open({ game, drill: drillIn(page, game.rules, link.drill) }, exercise.run);
  }

  /** @param {string} drill */
  function tabView(drill) {
    const isShown = drill === link.drill && !link.fault;
    return html`<button class="button" data-drill=${drill} aria-pressed=${isShown}
      @click=${() => isShown || open({ game: atTable(link.game), drill })}>
      ${page.icon(ICONS[drill])}${page.t(`drills.tab_${drill}`)}
    </button>`;
  }

  function noteView() {
    if (link.drill !== "quiz") return rulesNote(page, link.game, changeGame);
    if (!houseText(link.game.house)) return nothing;
    return html`<p class="house-note" data-quiz-rules>${page.t("common.usual_rules")}</p>`;
  }

  // A question on going up has its own levels.
  const view = () => html`<div class="stack practice drills">
    ${gameSwitch(page, link.game, changeGame, { level: link.drill !== "level" })}
    <div class="choices drill-tabs" role="group" aria-label=${page.t("drills.kinds")}>${drillsOf(page, link.game.rules).map(tabView)}</div>
    ${exercise.view()}
    ${noteView()}
    ${
      Object.keys(exercise.query()).length
        ? html`<button class="button quiet" @click=${() => copyText(page, location.href)}>${page.t("common.copy_link")}</button>`
        : nothing
    }
    ${progressPanel(page)}
  </div>`;

  if (link.offer) askToTake(page, link.game, link.offer, changeGame);
  open(link, carried);
  const subscriptions = [
    onStatus(() => draw()),
    onProgress(draw),
    onGame((game) => changeGame(atTable(game))),
    followHouse(() => link.game, changeGame),
  ];
  return () => {
    mounted = false;
    for (const unsubscribe of subscriptions) unsubscribe();
    abandon();
    exercise.stop?.();
    return exercise.run;
  };
}
