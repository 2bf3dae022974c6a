/** Runs one visit to the table: asks the engine, saves each move, and paces the computers. */

import { latest } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { Holding } from "./holding.js";
import { LEARNER } from "./replies.js";
import { savedRounds, savedSettings } from "./saved.js";
import { drawLines, endLines, moveLines } from "./talk.js";
import { Voice } from "./voice.js";

/**
 * @import { Page, Text } from "../../page.js"
 * @import { NamedMove, Reading, Reason, Reply, Table } from "./replies.js"
 * @import { Round } from "./saved.js"
 * @import { Line } from "./talk.js"
 *
 * @typedef {{type: "draw" | "elsewhere"} | {type: "replace", seed: number | null}
 *   | {type: "bad_seed" | "broken" | "fault", error: Text}
 *   | {type: "declare", readings: (Reading & {name: Text})[]}} Question
 * @typedef {{type: "hint_play" | "hint_pass" | "refused" | "undone" | "pick_first", reason?: Reason, play?: Text}} Note
 */

// The least time that a line stays up, and the breath before a computer moves.
const STEADY = { line: 1100, think: 350 };
const FAST = { line: 450, think: 100 };
const SEEDS = 1_000_000;

export class Session {
  /** @type {Table | null} */
  table = null;
  seed = 0;
  /** @type {Table["trick"] | null} A finished trick stays on the felt while its last pass is said. */
  lastTrick = null;
  selected = new Holding();
  /** @type {Question | null} Play waits for its answer. */
  question = null;
  /** @type {Note | null} */
  note = null;
  /** @type {Line | null} */
  line = null;
  speaking = false;
  /** Whether the engine is judging the learner's move. */
  busy = false;
  scored = false;
  /** @type {NamedMove | null} */
  #hint = null;
  #ask = latest();
  /** Counts interruptions, so that whatever was under way knows to give up. */
  #run = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Page} page
   * @param {() => void} draw
   */
  constructor(page, draw) {
    this.page = page;
    this.voice = new Voice(page);
    this.draw = draw;
  }

  get learnersTurn() {
    return this.table?.turn === LEARNER && !this.question && !this.busy;
  }

  get canUndo() {
    return !this.question && !this.busy && this.#lastDecision() >= 0;
  }

  /** @param {string | null} linked The seed in the address. */
  async open(linked) {
    if (linked === null) return this.resume();
    // Anything but digits goes to the engine as it is, to be refused there.
    const seed = /^\d{1,15}$/.test(linked) ? Number(linked) : linked;
    const dealt = await this.#look({ seed, moves: [] });
    if (!dealt) return;
    if (!dealt.ok) return this.#put({ type: "bad_seed", error: dealt.error });
    const { round } = savedRounds.read();
    if (!round) return this.deal(Number(seed));
    const saved = await this.#look(round);
    if (!saved) return;
    if (!saved.ok) return this.deal(Number(seed), { keep: true });
    if (round.seed === seed && !saved.result) return this.resume();
    this.seed = round.seed;
    this.table = saved;
    return this.askToDeal(Number(seed));
  }

  /** Carries on with the saved round, or deals if there is none. */
  async resume() {
    const { round } = savedRounds.read();
    if (round) await this.#sit(round);
    else await this.deal(null);
  }

  /** @param {number | null} seed Null for any. */
  askToDeal(seed) {
    if (this.table?.result || this.#lastDecision() < 0) return this.deal(seed);
    return this.#put({ type: "replace", seed });
  }

  /**
   * @param {number | null} seed Null for any.
   * @param {{keep?: boolean}} options Whether to put the saved round aside, not replace it.
   */
  async deal(seed, { keep = ["broken", "fault"].includes(this.question?.type ?? "") } = {}) {
    const round = { seed: seed ?? Math.floor(Math.random() * SEEDS), moves: [] };
    savedRounds.update((saved) => ({
      round,
      kept: keep && saved.round ? [...saved.kept, saved.round] : saved.kept,
    }));
    this.table = null;
    await this.#sit(round);
  }

  async begin() {
    if (!this.table) return;
    const run = this.stop();
    this.question = null;
    if (await this.#say(run, drawLines(this.page, this.table))) this.#carryOn(run);
  }

  /** Another tab has saved a move, so this one steps back. */
  yield() {
    this.#put({ type: "elsewhere" });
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
    this.question = null;
    this.draw();
  }

  async hint() {
    const reply = await this.#askForLearner({ hint: true });
    if (!reply?.hint) return;
    this.#hint = reply.hint;
    this.selected.pick(reply.hint.cards);
    const type = reply.hint.cards.length ? "hint_play" : "hint_pass";
    this.note = { type, reason: reply.reason, play: reply.hint.name };
    this.draw();
  }

  async undo() {
    const round = {
      seed: this.seed,
      moves: this.table?.moves.slice(0, this.#lastDecision()) ?? [],
    };
    savedRounds.update((saved) => ({ ...saved, round }));
    await this.#sit(round, { type: "undone" });
  }

  /** Ends all timers, sound and requests under way. Returns the number of the next run. */
  stop() {
    clearTimeout(this.#timer);
    this.voice.stop();
    this.speaking = this.busy = false;
    this.lastTrick = null;
    return ++this.#run;
  }

  #lastDecision() {
    return this.table?.moves.map(({ seat }) => seat).lastIndexOf(LEARNER) ?? -1;
  }

  /** @param {Question} question */
  #put(question) {
    this.stop();
    this.question = question;
    this.draw();
  }

  /**
   * @param {{seed: unknown, moves: unknown, action?: object}} request
   * @returns {Promise<Reply | null>} Null if interrupted, or if the engine itself failed.
   */
  async #look({ seed, moves, action }) {
    const run = this.#run;
    const reply = await this.#ask({ op: "_table", seed, moves, action });
    if (run !== this.#run) return null;
    if (reply?.error?.code !== "internal") return reply;
    this.#put({ type: "fault", error: reply.error });
    return null;
  }

  /**
   * @param {Round} round
   * @param {Note | null} note
   */
  async #sit(round, note = null) {
    const run = this.stop();
    setQuery(new URLSearchParams());
    this.question = this.line = this.note = this.#hint = null;
    this.selected.clear();
    this.busy = true;
    this.draw();
    const reply = await this.#look(round);
    if (!reply) return;
    if (!reply.ok) return this.#put({ type: "broken", error: reply.error });
    Object.assign(this, { seed: round.seed, table: reply, note, busy: false });
    this.scored = Boolean(reply.result);
    if (!round.moves.length && !note) return this.#put({ type: "draw" });
    this.#carryOn(run);
  }

  /** @param {object} action */
  async #act(action) {
    const reply = await this.#look({ seed: this.seed, moves: this.table?.moves, action });
    if (reply?.ok === false) this.#put({ type: "broken", error: reply.error });
    return reply?.ok ? reply : null;
  }

  /** @param {object} action */
  async #askForLearner(action) {
    this.stop();
    this.question = null;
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
    if (reply.choose) return this.#put({ type: "declare", readings: reply.choose });
    if (reply.refused) {
      this.note = { type: "refused", reason: reply.refused };
      return this.draw();
    }
    this.selected.clear();
    this.note = this.#hint = null;
    await this.#show(this.#run, reply);
  }

  /**
   * Saves a new move and tells it.
   * @param {number} run
   * @param {Table} table
   */
  async #show(run, table) {
    const round = { seed: this.seed, moves: table.moves };
    savedRounds.update((saved) => ({ ...saved, round }));
    const last = table.moves.at(-1);
    if (last && this.table && table.events.some(({ type }) => type === "trick")) {
      this.lastTrick = this.table.trick.map((move, seat) => (seat === last.seat ? last : move));
    }
    this.table = table;
    if (!(await this.#say(run, moveLines(this.page, table)))) return;
    this.lastTrick = null;
    if (!table.result) return this.#carryOn(run);
    this.scored = true;
    await this.#say(run, endLines(this.page, table.result));
  }

  /** @param {number} run */
  async #carryOn(run) {
    this.draw();
    if (!this.table || this.table.turn === null || this.table.turn === LEARNER) return;
    const [reply] = await Promise.all([this.#act({ computer: true }), this.#wait("think")]);
    if (reply && run === this.#run) await this.#show(run, reply);
  }

  /**
   * @param {number} run
   * @param {Line[]} lines
   * @returns {Promise<boolean>} False if interrupted.
   */
  async #say(run, lines) {
    for (const line of lines) {
      this.line = line;
      this.speaking = true;
      this.draw();
      await Promise.all([this.voice.say(line.clip), this.#wait("line", line.words.length)]);
      if (run !== this.#run) return false;
    }
    this.speaking = false;
    this.draw();
    return true;
  }

  /**
   * @param {"line" | "think"} pause
   * @param {number} words A long line needs longer to read.
   */
  #wait(pause, words = 0) {
    const ms = (savedSettings.read().fast ? FAST : STEADY)[pause] * Math.max(1, words / 4);
    return new Promise((resolve) => {
      this.#timer = setTimeout(resolve, ms);
    });
  }
}
