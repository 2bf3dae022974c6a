/** The hand coach: how does this hand split, what bombs has it, and what can it beat? */

import { html, nothing, render } from "lit-html";
import { tableOf } from "../../answers/game.js";
import { followHouse, stillInForce } from "../../in-force.js";
import { abandon, canRun, onStatus } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { gameSwitch } from "../../ui/game-switch.js";
import { askToTake, faultView, rulesNote } from "../../ui/in-force.js";
import { pythonStatus } from "../../ui/python-status.js";
import { adviceFor } from "./advice.js";
import { beatView } from "./beat.js";
import { entryView } from "./entry.js";
import { feltView, restoreButton } from "./felt.js";
import { checkpoint, isEntered, keep, resume } from "./kept.js";
import { bombsView, splitsView } from "./plays.js";
import { asks, fromQuery, hasHand, toQuery, VIEWS } from "./state.js";

/**
 * @import { InForce } from "../../in-force.js"
 * @import { Page, Text } from "../../page.js"
 * @import { Advice } from "./advice.js"
 * @import { State } from "./state.js"
 * @typedef {{id: string, cards: string[]}} Shown
 *
 * @typedef {object} Coach
 * @property {Page} page
 * @property {State} state
 * @property {Advice} advice The last that came; it stays, so that the page does not jump.
 * @property {boolean} waiting Whether `advice` is for an earlier state.
 * @property {Text | null} refusal Why the last key was taken back.
 * @property {Shown | null} shown The play whose cards are marked in the hand.
 * @property {string} suit What the hand's keypad writes.
 * @property {(state: State, fallback?: State) => void} enter A refused hand gives way to `fallback`.
 * @property {(change: {shown?: Shown | null, suit?: string}) => void} adjust
 */

const INSTEAD = { labels: "coach", path: "check/" };
const PANELS = { edit: entryView, splits: splitsView, bombs: bombsView, beat: beatView };

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  const query = new URLSearchParams(location.search);
  const link = fromQuery(page, query);
  let { fault } = link;
  const isCoached = () => tableOf(page, coach.state).coached;
  let questions = 0;

  /** @type {Coach} */
  const coach = {
    page,
    state: resume(link.state, query.has("view")),
    advice: {},
    waiting: false,
    refusal: null,
    shown: null,
    suit: "S",
    enter(entered, fallback) {
      const state = { ...entered, game: stillInForce(entered.game, asks(entered)) };
      Object.assign(coach, { state, refusal: null, shown: null });
      fault = undefined;
      const forget = checkpoint();
      record();
      advise(fallback && { state: fallback, forget });
    },
    adjust(change) {
      Object.assign(coach, change);
      draw();
    },
  };

  function record() {
    keep(coach.state);
    setQuery(toQuery(coach.state));
  }

  /** @param {{state: State, forget: () => void}} [fallback] */
  async function advise(fallback) {
    const question = ++questions;
    const wanted = () => question === questions;
    coach.waiting = isCoached() && !fault;
    draw();
    if (!coach.waiting) return;
    const advice = await adviceFor(coach.state, wanted);
    if (!wanted()) return;
    if (advice.error && fallback) {
      Object.assign(coach, { state: fallback.state, refusal: advice.error });
      fallback.forget();
      record();
    } else coach.advice = advice;
    coach.waiting = false;
    draw();
  }

  /** @param {InForce} game */
  function changeGame(game) {
    coach.enter({ ...coach.state, game, against: { ...coach.state.against, declared: "" } });
  }

  function bodyView() {
    const { state } = coach;
    if (fault) {
      return html`<div class="notice" data-coach-error>${faultView(page, fault, () => coach.enter(state))}</div>`;
    }
    if (isCoached()) return html`${deskView(coach)}${rulesNote(page, state.game, changeGame)}`;
    return html`<div class="notice" data-not-coached>
      <p>${page.t("coach.no_zhadan")}</p>
      <a class="button" href=${page.url(`check/?rules=${state.game.rules}`)}>${page.t("coach.to_checker")}</a>
    </div>`;
  }

  function draw() {
    if (!canRun()) return void render(pythonStatus(page, INSTEAD), root);
    render(
      html`<div class="coach" aria-busy=${coach.waiting}>
        ${gameSwitch(page, coach.state.game, changeGame)}${bodyView()}
      </div>`,
      root,
    );
  }

  const resumed = `${toQuery(coach.state)}` !== `${toQuery(link.state)}`;
  if (resumed && !fault && !link.offer) record();
  advise();
  if (link.offer) askToTake(page, link.state.game, link.offer, changeGame);
  const subscriptions = [onStatus(draw), followHouse(() => coach.state.game, changeGame)];
  return () => {
    questions++;
    for (const unsubscribe of subscriptions) unsubscribe();
    abandon();
  };
}

/** @param {Coach} coach */
function deskView(coach) {
  const { page, state } = coach;
  const { error } = coach.advice;
  const needsHand = !hasHand(state) && state.view !== "edit";
  return html`<div class="coach-desk" data-view=${state.view}>
    <div class="choices coach-tabs">
      ${VIEWS.map(
        (view) =>
          html`<button class="button" data-tab=${view} aria-pressed=${view === state.view}
            @click=${() => coach.enter({ ...coach.state, view })}>${page.t(`coach.tab_${view}`)}</button>`,
      )}
    </div>
    ${feltView(coach)}
    <div class="coach-panel">
      ${pythonStatus(page)}
      <div class="coach-status" role="status">${error ? html`<p class="notice bad" data-coach-error>${error[page.lang]}</p>` : nothing}</div>
      ${state.view !== "edit" && hasHand(state) && !isEntered() ? restoreButton(coach) : nothing}
      ${needsHand ? html`<p class="muted">${page.t("coach.needs_hand")}</p>` : PANELS[state.view](coach)}
    </div>
  </div>`;
}
