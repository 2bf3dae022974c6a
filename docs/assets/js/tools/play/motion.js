/** Moves cards from where they were drawn last. Only faces move, so a tap never misses. */

import { LEARNER } from "./replies.js";

/** @import { Table } from "./replies.js" */

const MOVE = { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const HANDED_OVER = { duration: 700, easing: "ease-in-out" };
const SWEPT = { duration: 380, easing: "ease-in" };
const DEAL_STEP_MS = 16;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
const toward = (box, other) => `${other.left - box.left}px ${other.top - box.top}px`;

export class Motion {
  #root;
  /** @type {Table | null} As last drawn. */
  #table = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Table | null} table
   * @param {() => void} draw
   */
  around(table, draw) {
    const isNews = table?.moves.length === (this.#table?.moves.length ?? Number.NaN) + 1;
    this.#table = table;
    if (calm.matches) return draw();
    const [held, laid] = [this.#boxes("[data-held]"), this.#boxes(".playing-play")];
    draw();
    const given = isNews ? table?.events.find(({ to, cards }) => cards && to != null) : undefined;
    this.#moveHand(held, given?.to === LEARNER ? this.#seat(given.seat) : undefined);
    const played = [...held].filter(([card]) => !card.isConnected);
    for (const play of this.#boxes(".playing-play").keys()) {
      if (!laid.has(play)) this.#lay(play, played, given?.seat);
    }
    if (table?.to_beat === null && table.turn !== null) this.#sweep(laid, table.turn);
  }

  /** @param {string} selector */
  #boxes(selector) {
    const found = [...this.#root.querySelectorAll(selector)];
    return new Map(found.map((element) => [element, element.getBoundingClientRect()]));
  }

  /** @param {number | string | null | undefined} seat */
  #seat(seat) {
    return this.#root.querySelector(`[data-seat="${seat}"] .playing-face`)?.getBoundingClientRect();
  }

  /**
   * @param {Map<Element, DOMRect>} before
   * @param {DOMRect | undefined} giver
   */
  #moveHand(before, giver) {
    const deck = this.#seat(before.size ? LEARNER : 2);
    for (const [order, [card, box]] of [...this.#boxes("[data-held]")].entries()) {
      const was = before.get(card);
      const from = was ?? giver ?? deck;
      if (!from || (from.left === box.left && from.top === box.top)) continue;
      const start = { translate: toward(box, from), opacity: was || giver ? 1 : 0, offset: 0 };
      const delay = before.size ? 0 : order * DEAL_STEP_MS;
      const timing = !was && giver ? HANDED_OVER : MOVE;
      card.firstElementChild?.animate([start], { ...timing, delay, fill: "backwards" });
    }
  }

  /**
   * @param {Element} play
   * @param {[Element, DOMRect][]} played The cards that have just left the hand.
   * @param {number | undefined} giver
   */
  #lay(play, played, giver) {
    const seat = this.#seat(giver ?? play.closest("[data-seat]")?.getAttribute("data-seat"));
    for (const card of play.querySelectorAll("[data-card]")) {
      const code = card.getAttribute("data-card");
      const own = played.findIndex(([held]) => held.getAttribute("data-hand-card") === code);
      const from = own < 0 ? seat : played.splice(own, 1)[0]?.[1];
      if (!from) continue;
      const start = { translate: toward(card.getBoundingClientRect(), from), offset: 0 };
      card.animate([start], giver === undefined ? MOVE : HANDED_OVER);
    }
  }

  /**
   * @param {Map<Element, DOMRect>} laid
   * @param {number} leader
   */
  #sweep(laid, leader) {
    const layer = this.#root.querySelector(".playing-swept");
    const to = this.#seat(leader);
    if (!layer || !to) return;
    for (const [play, box] of laid) {
      const row = !play.isConnected && play.querySelector(".playing-row")?.cloneNode(true);
      if (!(row instanceof HTMLElement)) continue;
      row.style.cssText = `left:${box.left}px;top:${box.top}px;width:${box.width}px`;
      layer.append(row);
      const end = { translate: toward(box, to), scale: 0.4, opacity: 0 };
      row.animate([end], SWEPT).onfinish = () => row.remove();
    }
  }
}
