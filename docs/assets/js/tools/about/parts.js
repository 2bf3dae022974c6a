/** What a backup holds beside the sheets: every stored format that outlives a tab. */

import { bothLanguages } from "../../both-languages.js";
import { favourites } from "../../favourites.js";
import { chooseGame, gameStore } from "../../game.js";
import { houseStore, houseText } from "../../house.js";
import { mergeProgress, progressStore } from "../../progress.js";
import { drawTextSize, textSizeStore } from "../../text-size.js";
import { hasBegun, savedRecord, savedRounds, savedSettings } from "../play/saved.js";
import { areApart, club, joined, namesOf } from "../sheet/night/club.js";
import { same } from "../values.js";

/**
 * @import { House } from "../../house.js"
 * @import { Store } from "../../storage.js"
 * @import { Experience, Saved } from "../play/saved.js"
 * @import { Club } from "../sheet/night/club.js"
 */

/**
 * @typedef {object} Part
 * @property {Store<any>} store
 * @property {string} kind Names the label `backup.kind_<kind>`.
 * @property {(ours: any, theirs: any) => any} [merge] Without one, the backup's replaces ours.
 * @property {(merged: any, theirs: any) => boolean} [clashed] Whether some of theirs gave way.
 * @property {(theirs: any) => void} [save] In place of a plain update, for what the page shows.
 */

/** @type {(ours: unknown[], theirs: unknown[]) => any[]} */
const union = (ours, theirs) => [
  ...ours,
  ...theirs.filter((item) => !ours.some((own) => same(own, item))),
];

/** @type {(all: Record<string, House>) => [string, House][]} */
const unusual = (all) => Object.entries(all).filter(([, house]) => houseText(house));

/** @type {(ours: Saved, theirs: Saved) => Saved} */
function mergePractice(ours, theirs) {
  const begun = Object.entries(ours.rounds).filter(([, round]) => hasBegun(round));
  return {
    rounds: { ...ours.rounds, ...theirs.rounds, ...Object.fromEntries(begun) },
    kept: union(ours.kept, theirs.kept),
  };
}

/** @type {(ours: Experience, theirs: Experience) => Experience} */
function mergeRecord(ours, theirs) {
  const finished = { ...ours.finished };
  for (const [rules, deals] of Object.entries(theirs.finished)) {
    finished[rules] = { ...deals, ...ours.finished[rules] };
  }
  return { finished, explained: union(ours.explained, theirs.explained) };
}

/**
 * What has been decided here about two names stands.
 * @param {Club} ours
 * @param {Club} theirs
 */
function mergeClub(ours, theirs) {
  const pairs = theirs.joined.flatMap(([first, ...rest]) => rest.map((name) => [first, name]));
  const isOpen = (/** @type {Club} */ known, /** @type {string[]} */ pair) =>
    !areApart(known, pair) && !namesOf(known, pair[0]).includes(pair[1]);
  const all = pairs.reduce((known, two) => (isOpen(known, two) ? joined(known, two) : known), ours);
  const apart = theirs.apart.filter((pair) => isOpen(all, pair));
  return { ...all, name: ours.name || theirs.name, apart: [...all.apart, ...apart] };
}

/** @type {Part[]} */
export const PARTS = [
  { store: progressStore, kind: "progress", merge: mergeProgress },
  { store: favourites, kind: "favourites", merge: union },
  {
    store: houseStore,
    kind: "house",
    merge: (ours, theirs) => ({ ...ours, ...Object.fromEntries([theirs, ours].flatMap(unusual)) }),
    clashed: (merged, theirs) =>
      unusual(theirs).some(([rules, house]) => houseText(merged[rules]) !== houseText(house)),
  },
  { store: club, kind: "club", merge: mergeClub },
  {
    store: savedRounds,
    kind: "practice",
    merge: mergePractice,
    clashed: (merged, theirs) =>
      Object.entries(theirs.rounds).some(([rules, round]) => !same(merged.rounds[rules], round)),
  },
  { store: savedRecord, kind: "practice", merge: mergeRecord },
  { store: gameStore, kind: "settings", save: chooseGame },
  {
    store: textSizeStore,
    kind: "settings",
    save(theirs) {
      textSizeStore.update(() => theirs);
      drawTextSize();
    },
  },
  { store: bothLanguages, kind: "settings" },
  { store: savedSettings, kind: "settings" },
];
