/** Plays the round on the table: asks the engine, saves each move, and has it told. */

import { gameOfTab } from "../../game.js";
import { latest } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { cardText } from "../../ui/cards.js";
import { Holding } from "./holding.js";
import { explanations, forgetExplanations, Narrator } from "./narrator.js";
import { noteFinish } from "./record.js";
import { LEARNER } from "./replies.js";
import { levelOn, linkTo, playedTo, requestOf, rulesOf, saveRound, secondTry } from "./rounds.js";
import { savedSettings } from "./saved.js";
import { endLines, eventLines } from "./talk.js";

/**
 * @import { Page, Text } from "../../page.js"
 * @import { Card } from "./narrator.js"
 * @import { NamedMove, Reading, Reason, Reply, Step, Table, TableEvent } from "./replies.js"
 * @import { Round } from "./saved.js"
 *
 * @typedef {Card | {type: "draw" | "elsewhere"} | {type: "replace", round: Round, linked: boolean}
 *   | {type: "bad_seed" | "broken" | "fault", error: Text}
 *   | {type: "declare", readings: (Reading & {name: Text})[]}} Question
 * @typedef {{type: "hint_play" | "hint_pass" | "refused" | "undone" | "pick_first" | "second_try",
 *   reason?: Reason, play?: Text}} Note
 */

export class Session {
  /** @type {Round} */
  round = { rules: gameOfTab().rules, seed: 0, moves: [] };
  /** @type {Table | null} */
  table = null;
  /** @type {Table["trick"] | null} A finished trick stays on the felt while its last pass is said. */
  lastTrick = null;
  selected = new Holding();
  /** @type {Note | null} */
  note = null;
  /** @type {Text | null} Who took the last trick's points, until the next move. */
  aside = null;
  /** @type {Map<string, Step>} What has come up in this round, to be read again. */
  steps = new Map();
  /** Whether the engine is judging the learner's move. */
  busy = false;
  scored = false;
  /** @type {Round | null} Its hands have been seen, so it can only be tried again. */
  reviewed = null;
  /** @type {Question | null} */
  #question = null;
  /** @type {TableEvent[]} The steps before the lead, which are told as one growing list. */
  #news = [];
  /** @type {NamedMove | null} */
  #hint = null;
  #ask = latest();
  #askAside = latest();
  #narrator;
  /** Counts interruptions, so that a reply under way is known to be stale. */
  #run = 0;

  /**
   * @param {Page} page
   * @param {() => void} draw
   */
  constructor(page, draw) {
    this.page = page;
    this.draw = draw;
    this.#narrator = new Narrator(page, draw);
    this.voice = this.#narrator.voice;
  }

  /** Play waits for its answer. */
  get question() {
    return this.#question ?? this.#narrator.card;
  }

  get line() {
    return this.#narrator.line;
  }

  get speaking() {
    return this.#narrator.speaking;
  }

  get rules() {
    return rulesOf(this.round);
  }

  get link() {
    return this.page.url(`play/?${linkTo(this.round, this.table)}`);
  }

  get learnersTurn() {
    return this.table?.turn === LEARNER && !this.question && !this.busy;
  }

  get canUndo() {
    return !this.#question && !this.busy && this.#lastDecision() >= 0;
  }

  /** Puts the opening card away. */
  begin() {
    this.stop();
    this.#question = null;
    return this.#tell(this.table?.opening.events ?? []);
  }

  /** Puts news or an explanation away. */
  goOn() {
    this.#narrator.goOn();
  }

  explainAgain() {
    forgetExplanations(this.rules);
    if (this.#question || this.busy) return;
    this.stop();
    this.#tell([]);
  }

  /** @param {() => void} change Changes which cards are picked. */
  repick(change) {
    if (this.busy || this.question) return;
    change();
    this.note = this.#hint = null;
    this.draw();
  }

  /** @param {Reading} [reading] */
  play(reading = this.#hint?.reading) {
    const play = this.selected.codes();
    if (play.length) return this.#move({ play, as: reading });
    this.note = { type: "pick_first" };
    return this.draw();
  }

  pass() {
    return this.#move({ pass: true });
  }

  toggleSound() {
    this.voice.toggle();
    this.draw();
  }

  dismiss() {
    this.#question = null;
    this.draw();
  }

  async hint() {
    const reply = await this.#askForLearner({ hint: true });
    if (!reply?.hint) return;
    const { cards, name } = reply.hint;
    const shown = cards.map(cardText).join(" ");
    this.#hint = reply.hint;
    this.selected.pick(cards);
    const type = cards.length ? "hint_play" : "hint_pass";
    this.note = { type, reason: reply.reason, play: name ?? { zh: shown, en: shown } };
    this.draw();
  }

  /** @returns {Promise<string[][] | undefined>} The hand in groups. Play goes on meanwhile. */
  async arrange() {
    return (
      await this.#askAside({ op: "_table", ...requestOf(this.round), action: { arrange: true } })
    )?.groups;
  }

  undo() {
    const { round } = this;
    const at = this.#lastDecision();
    if (round === this.reviewed) return this.sit(secondTry(round, at), { type: "second_try" });
    return this.sit(playedTo(round, { moves: round.moves.slice(0, at) }), { type: "undone" });
  }

  /**
   * Takes up a round from its last move, and saves it.
   * @param {Round} round
   * @param {Note | null} note
   */
  async sit(round, note = null) {
    this.stop();
    setQuery(new URLSearchParams());
    saveRound(round);
    if (!note) this.steps.clear();
    this.round = round;
    this.#question = this.#narrator.line = this.note = this.aside = this.#hint = null;
    this.#news = [];
    this.selected.clear();
    this.busy = true;
    this.draw();
    const table = await this.#act();
    if (!table) return;
    this.#keep(table);
    Object.assign(this, { note, busy: false, scored: Boolean(table.result) });
    if (table.result) return this.draw();
    return round.moves.length || note ? this.#tell([]) : this.put({ type: "draw" });
  }

  /** Ends all timers, sound and requests under way. */
  stop() {
    this.#narrator.stop();
    this.busy = false;
    this.lastTrick = null;
    this.#run++;
  }

  #lastDecision() {
    return this.table?.moves.map(({ seat }) => seat).lastIndexOf(LEARNER) ?? -1;
  }

  /** @param {Question} question */
  put(question) {
    this.stop();
    this.#question = question;
    this.draw();
  }

  /**
   * @param {Round} round
   * @param {object} [action]
   * @returns {Promise<Reply | null>} Null if interrupted, or if the engine itself failed.
   */
  async look(round, action) {
    const run = this.#run;
    const { strength } = savedSettings.read();
    const reply = await this.#ask({ op: "_table", ...requestOf(round), strength, action });
    if (run !== this.#run) return null;
    if (reply?.error?.code !== "internal") return reply;
    this.put({ type: "fault", error: reply.error });
    return null;
  }

  /** @param {Table} table */
  #keep(table) {
    this.table = table;
    this.round = playedTo(this.round, table);
    saveRound(this.round);
    if (table.result && !this.round.first_try) noteFinish(this.round, table.result);
    for (const step of table.explain) this.steps.set(step.code, step);
  }

  /** @param {object} [action] */
  async #act(action) {
    const reply = await this.look(this.round, action);
    if (reply?.ok === false) this.put({ type: "broken", error: reply.error });
    return reply?.ok ? reply : null;
  }

  /** @param {object} action */
  async #askForLearner(action) {
    this.stop();
    this.#question = null;
    this.busy = true;
    this.draw();
    const reply = await this.#act(action);
    if (reply) this.busy = false;
    return reply;
  }

  /** @param {object} action */
  async #move(action) {
    const reply = await this.#askForLearner(action);
    if (!reply) return;
    if (reply.choose) return this.put({ type: "declare", readings: reply.choose });
    if (reply.refused) {
      this.note = { type: "refused", reason: reply.refused };
      return this.draw();
    }
    this.selected.clear();
    this.note = this.#hint = null;
    await this.#show(reply);
  }

  /**
   * Saves a new move and tells it.
   * @param {Table} table
   */
  #show(table) {
    const { events } = table;
    const last = table.moves.at(-1);
    if (last && this.table && events.some(({ type }) => type === "trick")) {
      this.lastTrick = this.table.trick.map((move, seat) => (seat === last.seat ? last : move));
    }
    // Points are taken too often to stop play for.
    this.aside = events.find(({ type }) => type === "points")?.text ?? null;
    const news = events.filter(({ type, text }) => text && type !== "points");
    this.#news = last?.type ? [...this.#news, ...news] : news;
    const waits = Boolean(last?.type) && !table.step;
    this.#narrator.line = null;
    this.#keep(table);
    return this.#tell(events, news.length ? [{ type: "news", events: this.#news, waits }] : []);
  }

  /**
   * Tells the events and explains what is new, then lets the round go on.
   * @param {TableEvent[]} events
   * @param {Card[]} news
   * @returns {Promise<void>}
   */
  async #tell(events, news = []) {
    const { page, rules, table } = this;
    if (!table) return;
    const narrator = this.#narrator;
    const run = this.#run;
    const cards = [...news, ...explanations(rules, table)];
    // A play that has no phrase must be seen for as long as any other.
    const seen = events.length && narrator.wait("line");
    await Promise.all([narrator.tell(eventLines(page, rules, events), cards), seen]);
    if (run !== this.#run) return;
    this.lastTrick = null;
    this.scored = Boolean(table.result);
    this.draw();
    if (table.result) return narrator.tell(endLines(page, rules, table.result, levelOn(table)));
    if (table.turn === LEARNER) return;
    const [reply] = await Promise.all([this.#act({ computer: true }), narrator.wait("think")]);
    if (reply && run === this.#run) await this.#show(reply);
  }
}
