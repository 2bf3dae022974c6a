/** What the coach keeps for the tab: the question on show, and an entered hand that gave way. */

import { openStore } from "../../storage.js";
import { hasHand, VIEWS } from "./state.js";

/**
 * @import { State } from "./state.js"
 * @typedef {object} Kept
 * @property {Omit<State, "game">} shown
 * @property {boolean} entered Whether the hand on show is the user's, and not a deal's or a link's.
 * @property {string} aside
 * @property {number} opened Counts the hands that came by link, and so names the one on show.
 */

const ONE_CARD = "10H".length;

/** @type {import("../../storage.js").Store<Kept>} */
const store = openStore({
  name: "coach",
  version: 1,
  perTab: true,
  empty: () =>
    /** @type {Kept} */ ({
      shown: { cards: "", seed: "", against: { text: "", declared: "" }, view: "edit" },
      entered: false,
      aside: "",
      opened: 0,
    }),
  isValid: ({ shown: { cards, seed, against, view }, aside, opened }) =>
    [cards, seed, against.text, against.declared, aside].every(
      (text) => typeof text === "string",
    ) &&
    VIEWS.includes(view) &&
    Number.isInteger(opened),
});

export const handAside = () => store.read().aside;
export const isEntered = () => store.read().entered;

/**
 * The link's hand, else the kept one. Back may lead to an address that the hand has outgrown, so
 * each history entry notes which hand it showed.
 * @param {State} link
 * @param {boolean} namesView
 * @returns {State}
 */
export function resume(link, namesView) {
  const { shown, opened } = store.read();
  const isOwnEntry = store.isStored && history.state?.coach === opened;
  let state = link;
  if (isOwnEntry || !(hasHand(link) || link.against.text || namesView)) {
    state = { ...link, ...shown };
  } else if (!hasHand(link)) state = { ...link, cards: shown.cards, seed: shown.seed };

  if (state.cards === shown.cards && state.seed === shown.seed) keep(state);
  else store.update((kept) => ({ ...replaced(kept, state), opened: opened + 1 }));
  history.replaceState({ ...history.state, coach: store.read().opened }, "");
  return state;
}

/**
 * Keeps what the user has done. An entered hand that goes all at once is set aside.
 * @param {State} state
 */
export function keep(state) {
  const { game: _, ...shown } = state;
  store.update((kept) => {
    const before = kept.shown.cards;
    if (state.cards === before) return { ...kept, shown };
    if (state.cards) return { ...kept, shown, entered: true };
    return before.length > ONE_CARD ? replaced(kept, state) : { ...kept, shown, entered: false };
  });
}

/** @returns {() => void} Forgets whatever is kept from now on. */
export function checkpoint() {
  const kept = store.read();
  return () => store.update(() => kept);
}

/**
 * Brings back the hand that was set aside. An entered one on show takes its place.
 * @param {State} state
 * @returns {State}
 */
export function bringBack(state) {
  const restored = { ...state, cards: handAside(), seed: "" };
  store.update((kept) => replaced(kept, restored));
  return restored;
}

/**
 * @param {Kept} kept
 * @param {State} state Has another hand.
 * @returns {Kept}
 */
function replaced(kept, { game: _, ...shown }) {
  const entered = Boolean(shown.cards) && shown.cards === kept.aside;
  const waiting = entered ? "" : kept.aside;
  return { ...kept, shown, entered, aside: kept.entered ? kept.shown.cards : waiting };
}
