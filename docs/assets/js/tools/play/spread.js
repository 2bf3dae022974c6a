/** Where each card of the hand lies: in stacks where there is width, and else in fanned rows. */

/**
 * All in pixels.
 * @import { Pile } from "./holding.js"
 *
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {left: number, top: number}} Box
 *
 * @typedef {object} Spread
 * @property {"stacks" | "fans"} style
 * @property {Size} card
 * @property {number} index The size of the type in a card's corner.
 * @property {(Box & {key: string})[]} strips What shows of each card, from back to front.
 * @property {Box[]} ties One around each group.
 */

const STACKS_FROM = 620;
/** A card's height over its width. */
const TALL = 1.36;
/** The smallest fanned hand. A larger room scales it up. */
const FAN = { room: { width: 308, height: 160 }, card: 44, index: 21, lift: 8, gap: 6, row: 46 };
const FAN_STRIP = { least: 23, easy: 27, most: 31 };
const MOST_IN_ROW = 10;
/** The smallest stacked hand, five cards high. */
const STACK = { room: { width: 700, height: 160 }, card: 46, index: 21, strip: 24 };

/**
 * @param {Pile[]} piles
 * @param {Size} room
 * @returns {Spread}
 */
export function spread(piles, room) {
  return room.width >= STACKS_FROM ? stacks(piles, room) : fans(piles, room);
}

/**
 * @param {Pile[]} piles
 * @param {Size} room
 * @returns {Spread}
 */
function stacks(piles, room) {
  const scale = Math.max(1, scaleOf(room, STACK.room));
  const card = cardOf(STACK.card * scale);
  const strip = STACK.strip * scale;
  const most = Math.max(1, Math.floor((room.height - card.height) / strip) + 1);
  const columns = piles.map(({ keys }) => split(keys, most));
  const count = columns.flat().length;
  const pitch = Math.min(card.width + 5, room.width / count);
  const width = Math.min(card.width, pitch - 2);

  /** @type {Spread} */
  const laid = {
    style: "stacks",
    card: { ...card, width },
    index: Math.min(STACK.index * scale, width / 2.1),
    strips: [],
    ties: [],
  };
  let left = (room.width - pitch * (count - 1) - width) / 2;
  for (const [number, pile] of columns.entries()) {
    const strips = pile.flatMap((keys, column) =>
      keys.map((key, row) => ({
        key,
        left: left + column * pitch,
        top: room.height - card.height - (keys.length - 1 - row) * strip,
        width,
        height: row === keys.length - 1 ? card.height : strip,
      })),
    );
    left += pile.length * pitch;
    laid.strips.push(...strips);
    if (piles[number]?.grouped) laid.ties.push(around(strips));
  }
  return laid;
}

/**
 * @param {Pile[]} piles
 * @param {Size} room
 * @returns {Spread}
 */
function fans(piles, room) {
  const scale = Math.max(1, scaleOf(room, FAN.room));
  const card = cardOf(FAN.card * scale);
  const spare = room.height - FAN.lift - card.height;
  const mostRows = Math.max(1, Math.floor(spare / (FAN.row * scale) + 0.01) + 1);
  const parts = piles.flatMap(({ keys, grouped }) =>
    split(keys, MOST_IN_ROW).map((part) => ({ keys: part, grouped })),
  );
  /** The widest strip at which a row fits. */
  const stripOf = (/** @type {Pile[]} */ row) =>
    (room.width - card.width) / Math.max(1, countOf(row) - 1);
  let rows = [parts];
  const isTight = () => rows.some((row) => stripOf(row) < FAN_STRIP.easy * scale);
  while (isTight() && rows.length < Math.min(mostRows, parts.length)) {
    rows = evenRows(parts, rows.length + 1);
  }

  // Groups stand apart, as far as the strips can spare the width.
  const widest = Math.min(FAN_STRIP.most * scale, ...rows.map(stripOf));
  const apart = rows.map((row) => {
    const gaps = gapsOf(row);
    const covered = Math.max(1, countOf(row) - 1 - gaps);
    return (room.width - card.width - gaps * (card.width + FAN.gap)) / covered;
  });
  const strip = Math.min(widest, Math.max(FAN_STRIP.least * scale, Math.min(...apart)));
  const pitch = Math.min(card.height + FAN.lift, spare / Math.max(1, rows.length - 1));
  /** @type {Spread} */
  const laid = { style: "fans", card, index: FAN.index * scale, strips: [], ties: [] };
  for (const [number, row] of rows.entries()) {
    const below = rows.length - 1 - number;
    const top = room.height - card.height - below * pitch;
    const height = below ? Math.min(pitch, card.height) : card.height;
    const gaps = gapsOf(row);
    const closed = card.width + strip * (countOf(row) - 1);
    const gap = gaps && Math.min(card.width - strip + FAN.gap, (room.width - closed) / gaps);
    let left = (room.width - closed - gap * gaps) / 2;
    for (const pile of row) {
      const after = pile === row.at(-1) ? card.width : pile.grouped ? gap : 0;
      const strips = pile.keys.map((key, place) => ({
        key,
        left: left + place * strip,
        top,
        width: Math.min(card.width, strip + (place === pile.keys.length - 1 ? after : 0)),
        height,
      }));
      left += strips.length * strip + after;
      laid.strips.push(...strips);
      if (pile.grouped) laid.ties.push(around(strips));
    }
  }
  return laid;
}

/**
 * The piles in their order, in rows as equal as can be without parting one.
 * @param {Pile[]} piles At least `count`.
 * @param {number} count
 * @returns {Pile[][]}
 */
function evenRows(piles, count) {
  if (count === 1) return [piles];
  const cost = (/** @type {Pile[][]} */ rows) =>
    rows.reduce((sum, row) => sum + countOf(row) ** 3, 0);
  return Array.from({ length: piles.length - count + 1 }, (_, cut) => [
    piles.slice(0, cut + 1),
    ...evenRows(piles.slice(cut + 1), count - 1),
  ]).reduce((best, rows) => (cost(rows) < cost(best) ? rows : best));
}

/**
 * @param {string[]} keys
 * @param {number} most In each of the equal parts.
 */
function split(keys, most) {
  const count = Math.ceil(keys.length / most);
  const size = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, part) => keys.slice(part * size, (part + 1) * size));
}

/** @param {Box[]} boxes */
function around(boxes) {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.left + box.width)) - left;
  return { left, top, width, height: Math.max(...boxes.map((box) => box.top + box.height)) - top };
}

/** @type {(room: Size, least: Size) => number} */
const scaleOf = (room, least) => Math.min(room.width / least.width, room.height / least.height);
const cardOf = (/** @type {number} */ width) => ({ width, height: width * TALL });
const gapsOf = (/** @type {Pile[]} */ row) =>
  row.slice(0, -1).filter((pile) => pile.grouped).length;
const countOf = (/** @type {Pile[]} */ row) => row.flatMap(({ keys }) => keys).length;
