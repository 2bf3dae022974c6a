/** This tab's changes that can be undone, and those undone that can be redone. */

import { tab } from "./tab.js";

/** @import { Change } from "./tab.js" */

const DEPTH = 100;

/**
 * @param {Change} change
 * @param {string | undefined} id
 */
const touches = ({ steps }, id) => steps.some((step) => step.sheet === id);

/**
 * A sheet that Undo took away is not on show, so it is offered back from any other.
 * @param {Change} change
 * @param {string | undefined} id
 */
const redoneFrom = (change, id) => touches(change, id) || change.steps[0]?.type === "deleted";

/**
 * The latest change to a sheet, or the deleting of any sheet.
 * @param {string} id
 */
export function lastDone(id) {
  const { done } = tab.read();
  return done.filter((change) => change.label === "delete_sheet" || touches(change, id)).at(-1);
}

/** @param {string} id */
export function lastUndone(id) {
  const { undone = [] } = tab.read();
  return undone.filter((change) => redoneFrom(change, id)).at(-1);
}

/** @param {Change} change A new one, which ends what could be redone. */
export function remember(change) {
  const id = change.steps[0]?.sheet;
  // A stray tap must not cost a round that was undone by mistake.
  const ends = (/** @type {Change} */ old) =>
    redoneFrom(old, id) && (change.label !== "tap" || old.label === "tap");
  tab.update(({ undone = [], ...state }) => {
    return {
      ...state,
      done: withChange(state.done, change),
      undone: undone.filter((old) => !ends(old)),
    };
  });
}

/**
 * Takes a change off its list and, if it went through, puts it on the other.
 * @param {Change} change
 * @param {"undo" | "redo"} way
 * @param {boolean} applied
 */
export function move(change, way, applied) {
  tab.update((state) => {
    const [done = [], undone = []] = [state.done, state.undone].map((list) =>
      list?.filter((other) => other !== change),
    );
    if (!applied) return { ...state, done, undone };
    if (way === "redo") return { ...state, done: withChange(done, change), undone };
    return { ...state, done, undone: [...undone, change].slice(-DEPTH) };
  });
}

/** @param {Set<string>} ids Sheets that were erased, and whose changes can no longer be undone. */
export function forgetSheets(ids) {
  const stays = (/** @type {Change} */ { steps }) => !steps.some((step) => ids.has(step.sheet));
  tab.update(({ undone = [], ...state }) => {
    return { ...state, done: state.done.filter(stays), undone: undone.filter(stays) };
  });
}

/** Makes the last two changes one, if they are of one kind. */
export function joinLastChanges() {
  tab.update((state) => {
    const [first, second] = state.done.slice(-2);
    if (!second || first?.label !== second.label) return state;
    const joined = { label: first.label, steps: [...first.steps, ...second.steps] };
    return { ...state, done: [...state.done.slice(0, -2), joined] };
  });
}

/**
 * @param {Change[]} done
 * @param {Change} change
 */
function withChange(done, change) {
  const { label, steps } = change;
  // Once a round is saved, its taps are undone with it.
  const saved = label === "add" && steps.length > 1 ? steps[0]?.sheet : undefined;
  const kept = done.filter((old) => old.label !== "tap" || !touches(old, saved));
  return [...kept, change].slice(-DEPTH);
}
