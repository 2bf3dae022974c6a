/**
 * What a score sheet's link tells the tribute helper and the seat diagram: the names by seat, the
 * side that won and its partner's place. See docs/dev/match.md.
 */

/**
 * @typedef {{winner: number, partner: number}} LastRound
 * @typedef {object} Finish What follows from the last round and the seats tapped so far.
 * @property {string[]} orders The orders of finishing that are still possible, such as "021".
 * @property {string | undefined} settled One of them, once they all have the same outcome.
 * @property {(seat: number) => boolean} mayBeNext
 * @property {(seat: number) => number} placeOf From 0, or -1 while it is not known.
 */

const SEATS = 4;

/**
 * Names travel in the fragment, which no host sees.
 * @param {string[]} names
 */
export const namesFragment = (names) =>
  names.length ? `#${new URLSearchParams({ names: JSON.stringify(names) })}` : "";

/**
 * @param {URLSearchParams} fields
 * @returns {string[]} By seat; empty without names.
 */
export function linkedNames(fields = new URLSearchParams(location.hash.slice(1))) {
  try {
    const names = JSON.parse(fields.get("names") ?? "[]");
    const fits = Array.isArray(names) && names.length === SEATS;
    return fits && names.every((name) => typeof name === "string") ? names : [];
  } catch {
    return [];
  }
}

/**
 * @param {LastRound | null} round
 * @returns {Record<string, string>}
 */
export const roundFields = (round) =>
  round ? { winner: `${round.winner}`, partner: `${round.partner}` } : {};

/**
 * @param {URLSearchParams} query
 * @returns {LastRound | null}
 */
export function linkedRound(query) {
  const [winner, partner] = [query.get("winner"), query.get("partner")];
  const fits = /^[01] [234]$/.test(`${winner} ${partner}`);
  return fits ? { winner: Number(winner), partner: Number(partner) } : null;
}

/** @param {string} order */
const partnerOfFirst = (order) => `${(Number(order[0]) + SEATS / 2) % SEATS}`;

/**
 * @param {LastRound} round
 * @param {string} tapped
 * @param {Map<string, unknown>} outcomes The engine's, by each order that ends a round.
 * @returns {Finish}
 */
export function finishOf({ winner, partner }, tapped, outcomes) {
  const orders = [...outcomes.keys()].filter(
    (order) =>
      order.startsWith(tapped) &&
      Number(order[0]) % 2 === winner &&
      (order.indexOf(partnerOfFirst(order)) + 1 || SEATS) === partner,
  );
  const distinct = new Set(orders.map((order) => JSON.stringify([order[0], outcomes.get(order)])));
  const settled = distinct.size === 1 ? orders[0] : undefined;
  return {
    orders,
    settled,
    mayBeNext: (seat) => !settled && orders.some((order) => order.startsWith(tapped + seat)),
    placeOf: (seat) =>
      `${seat}` === partnerOfFirst(tapped) ? partner - 1 : tapped.indexOf(`${seat}`),
  };
}
