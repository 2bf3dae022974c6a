/** The learner's hand on the screen, picked by tapping, by sliding or from a keyboard. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardFace, cardName } from "./card.js";
import { codeOf } from "./holding.js";
import { spread } from "./spread.js";

/**
 * @import { Session } from "./session.js"
 * @import { Box, Size } from "./spread.js"
 *
 * @typedef {{key: string, x: number, y: number, picks: boolean, slid: boolean}} Finger
 */

/** A finger that moves less than this is tapping. */
const WOBBLE_PX = 9;
/** A click this soon after a finger lifts is that finger's. */
const ECHO_MS = 600;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -99, End: 99 };

/** @param {Box} box */
const placed = ({ left, top, width, height }) =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

/** @param {EventTarget | null} target */
const keyAt = (target) =>
  (target instanceof Element && target.closest("[data-held]")?.getAttribute("data-held")) || null;

export class Hand {
  /** @type {Size} */
  room = { width: 0, height: 0 };
  #session;
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #lifted = -ECHO_MS;
  /** @type {string | null} The hand is one stop for the Tab key. */
  #focused = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  view() {
    return html`<div class="playing-hand" role="group" aria-label=${this.#session.page.t("common.hand")}
      @pointerdown=${this.#press} @pointermove=${this.#slide} @pointerup=${this.#lift}
      @pointercancel=${(/** @type {PointerEvent} */ { pointerId }) => this.#fingers.delete(pointerId)}
      @click=${this.#click} @keydown=${this.#key}>${this.#cards()}</div>`;
  }

  #cards() {
    const { page, table, selected } = this.#session;
    if (!table || !this.room.width) return nothing;
    const { style, card, index, strips, ties } = spread(selected.piles, this.room);
    const { groups } = selected;
    const allowed = table.step?.allowed ?? [];
    const stop = strips.find(({ key }) => key === this.#focused) ?? strips[0];
    const cardOf = (/** @type {Box & {key: string}} */ strip) => {
      const code = codeOf(strip.key);
      const name = cardName(page, code, table.wild);
      const group = groups.findIndex((keys) => keys.includes(strip.key)) + 1;
      const barred = allowed.length > 0 && !allowed.includes(code);
      const said = group ? page.t("play.card_grouped", { card: name, group }) : name;
      return html`<button data-hand-card=${code} data-held=${strip.key} data-crowded data-group=${group || nothing} ?data-barred=${barred}
        ?data-covered=${strip.width < card.width || strip.height < card.height * 0.9}
        aria-label=${barred ? page.t("play.card_barred", { card: said }) : said} aria-pressed=${selected.picked.has(strip.key)}
        tabindex=${strip === stop ? 0 : -1} style=${placed(strip)}>${cardFace(page, code, table.wild)}</button>`;
    };
    return html`<div data-spread=${style} style="--card-width:${card.width}px;--card-height:${card.height}px;--index:${index}px">
      ${repeat(strips, ({ key }) => key, cardOf)}
      ${ties.map((tie) => html`<span class="playing-tie" style=${placed(tie)}></span>`)}
    </div>`;
  }

  #press = (/** @type {PointerEvent} */ { target, button, pointerId, clientX: x, clientY: y }) => {
    const key = keyAt(target);
    if (!key || button || !(target instanceof Element)) return;
    target.setPointerCapture(pointerId);
    const picks = !this.#session.selected.picked.has(key);
    this.#fingers.set(pointerId, { key, x, y, picks, slid: false });
  };

  #slide = (/** @type {PointerEvent} */ { pointerId, clientX: x, clientY: y }) => {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    const distance = Math.hypot(x - finger.x, y - finger.y);
    if (distance < WOBBLE_PX && !finger.slid) return;
    // A quick finger crosses several cards between two events.
    const steps = Math.ceil(distance / WOBBLE_PX);
    const crossed = Array.from({ length: steps }, (_, step) => {
      const back = step / steps;
      return keyAt(document.elementFromPoint(x + (finger.x - x) * back, y + (finger.y - y) * back));
    }).filter((key) => key !== null);
    if (!finger.slid && crossed.every((key) => key === finger.key)) return;
    Object.assign(finger, { x, y, slid: true });
    const { selected } = this.#session;
    const keys = [finger.key, ...crossed];
    if (keys.every((key) => selected.picked.has(key) === finger.picks)) return;
    this.#session.repick(() => selected.set(keys, finger.picks));
  };

  #lift = (/** @type {PointerEvent} */ { pointerId, timeStamp }) => {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    this.#fingers.delete(pointerId);
    this.#lifted = timeStamp;
    if (!finger.slid) this.#tap(finger.key);
  };

  /** A key or a screen reader clicks with no finger. */
  #click = (/** @type {MouseEvent} */ { target, timeStamp }) => {
    const key = keyAt(target);
    if (key && timeStamp - this.#lifted >= ECHO_MS) this.#tap(key);
  };

  #key = (/** @type {KeyboardEvent} */ event) => {
    this.#lifted = -ECHO_MS;
    const { key, target } = event;
    if (key === "Escape") return this.#session.repick(() => this.#session.selected.clear());
    const step = ARROWS[key];
    if (!step || event.altKey || !(target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const cards = [...(target.parentElement?.querySelectorAll("button") ?? [])];
    const next = cards[Math.max(0, Math.min(cards.length - 1, cards.indexOf(target) + step))];
    this.#focused = keyAt(next ?? null);
    next?.focus();
    this.#session.draw();
  };

  /** @param {string} key */
  #tap(key) {
    const { selected, table } = this.#session;
    this.#focused = key;
    // What is given or shown before the lead is never a group.
    const one = () => selected.set([key], !selected.picked.has(key));
    this.#session.repick(table?.step ? one : () => selected.tap(key));
  }
}
