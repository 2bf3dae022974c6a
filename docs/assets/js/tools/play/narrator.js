/** Tells what has happened, at a pace that can be followed: spoken lines, and cards over the felt. */

import { savedRecord, savedSettings } from "./saved.js";
import { Voice } from "./voice.js";

/**
 * @import { Rules } from "../../game.js"
 * @import { Page } from "../../page.js"
 * @import { Step, Table, TableEvent } from "./replies.js"
 * @import { Line } from "./talk.js"
 *
 * @typedef {({type: "news", events: TableEvent[]} | {type: "explain", step: Step, key: string})
 *   & {waits: boolean}} Card One that does not wait for a tap goes by itself.
 */

// The least time that a line or a piece of news stays up, and the breath before a computer moves.
const STEADY = { line: 1100, news: 3200, think: 350 };
const FAST = { line: 450, news: 1600, think: 100 };

/** @type {(rules: Rules, step: Step) => string} */
const keyOf = (rules, { code }) => `${rules}.${code}`;

/**
 * A card for each step that the learner has not yet had explained.
 * @param {Rules} rules
 * @param {Table} table
 * @returns {Card[]}
 */
export function explanations(rules, { explain }) {
  const { explained } = savedRecord.read();
  return explain.flatMap((step) => {
    const key = keyOf(rules, step);
    return explained.includes(key) ? [] : [{ type: "explain", step, key, waits: true }];
  });
}

/** @param {Rules} rules */
export function forgetExplanations(rules) {
  savedRecord.update((record) => ({
    ...record,
    explained: record.explained.filter((key) => !key.startsWith(`${rules}.`)),
  }));
}

/** Whatever is under way when it is stopped never resolves. */
export class Narrator {
  /** @type {Line | null} */
  line = null;
  speaking = false;
  /** @type {Card | null} */
  card = null;
  #draw;
  #run = 0;
  #putAway = () => {};
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];

  /**
   * @param {Page} page
   * @param {() => void} draw
   */
  constructor(page, draw) {
    this.voice = new Voice(page);
    this.#draw = draw;
  }

  /**
   * @param {Line[]} lines
   * @param {Card[]} cards Shown one by one while the lines are said.
   */
  async tell(lines, cards = []) {
    await this.#unlessStopped(Promise.all([this.#say(lines), this.#show(cards)]));
  }

  /** The learner has read the card. */
  goOn() {
    const { card } = this;
    if (card?.type === "explain") {
      savedRecord.update((record) => ({
        ...record,
        explained: [...new Set([...record.explained, card.key])],
      }));
    }
    this.#putAway();
  }

  /**
   * @param {keyof typeof STEADY} pause
   * @param {number} words A long line needs longer to read.
   */
  wait(pause, words = 0) {
    const ms = (savedSettings.read().fast ? FAST : STEADY)[pause] * Math.max(1, words / 4);
    return new Promise((resolve) => this.#timers.push(setTimeout(resolve, ms)));
  }

  stop() {
    this.#run++;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.voice.stop();
    this.speaking = false;
    this.card = null;
  }

  /** @param {Promise<unknown>} work */
  #unlessStopped(work) {
    const run = this.#run;
    return new Promise((resolve) => work.then(() => run === this.#run && resolve(null)));
  }

  /** @param {Line[]} lines */
  async #say(lines) {
    for (const line of lines) {
      this.line = line;
      this.speaking = true;
      this.#draw();
      const read = this.wait("line", line.words.length);
      await this.#unlessStopped(Promise.all([this.voice.say(line.clip), read]));
    }
    this.speaking = false;
    this.#draw();
  }

  /** @param {Card[]} cards */
  async #show(cards) {
    for (const card of cards) {
      this.card = card;
      this.#draw();
      const read = new Promise((resolve) => {
        this.#putAway = () => resolve(null);
        if (!card.waits) this.wait("news").then(resolve);
      });
      await this.#unlessStopped(read);
    }
    this.card = null;
    this.#draw();
  }
}
