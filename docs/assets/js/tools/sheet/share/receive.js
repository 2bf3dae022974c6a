/** Takes in sheets from a link, a file or a backup. Nothing here is lost without a question. */

import { same, today } from "../../values.js";
import { newId } from "../ids.js";
import { libraryStore, readLibrary } from "../library.js";
import { Questions } from "./compare.js";
import { fingerprint, marked, relation, resembles, stageOf } from "./identity.js";
import { incoming } from "./portable.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Sheet } from "../games.js"
 * @import { Step } from "../steps.js"
 * @import { Relation } from "./identity.js"
 * @typedef {"added" | "updated" | "restored" | "same" | "kept" | "unknown"} Outcome
 * @typedef {{theirs: Sheet, mine: Sheet, is: Relation}} Meeting
 * @typedef {object} Receipt
 * @property {string} message What happened, in words.
 * @property {string[]} ids The sheets here that the arriving ones now are; those changed come first.
 * @property {boolean} settled False if a question was closed without an answer.
 * @property {Step[]} steps The changes, which are saved already. Reversed, they undo them.
 */

/** @type {Outcome[]} */
const OUTCOMES = ["added", "updated", "restored", "same", "kept", "unknown"];

/**
 * The id under which "Keep both" stores a copy, so that it is known when it comes again.
 * @param {Sheet} theirs
 */
const copyId = (theirs) =>
  theirs.id ? `${theirs.id.slice(0, 40)}-${fingerprint(theirs)}` : newId();

/**
 * Finds an arriving sheet's counterpart.
 * @param {Sheet} arriving
 * @param {Map<string, Sheet>} here By id.
 * @param {Set<string>} claimed Ids that arrive together, and so are different sheets.
 * @returns {Meeting | null}
 */
export function meet(arriving, here, claimed = new Set()) {
  const copy = here.get(copyId(arriving));
  if (copy) return { theirs: arriving, mine: copy, is: "same" };
  const namesake = here.get(arriving.id);
  const alike = () =>
    [...here.values()].filter(
      (sheet) => !(arriving.id && claimed.has(sheet.id)) && resembles(arriving, sheet),
    );
  const candidates =
    namesake?.rules === arriving.rules ? [namesake] : alike().filter((sheet) => !sheet.deleted);
  const meetings = candidates.map((mine) => {
    const heading = { title: arriving.title || mine.title, date: arriving.date || mine.date };
    const theirs =
      mine === namesake && arriving.trail.length ? arriving : { ...arriving, ...heading };
    return { theirs, mine, is: relation(theirs, mine) };
  });
  return meetings.find(({ is }) => is === "same") ?? meetings[0] ?? null;
}

/** The sheets on this phone, by id. */
export const sheetsHere = () => new Map(readLibrary().sheets.map((sheet) => [sheet.id, sheet]));

/**
 * @param {Sheet | undefined} before
 * @param {Sheet} after
 * @returns {Step[]}
 */
function stepsBetween(before, after) {
  const sheet = after.id;
  if (!before)
    return [{ sheet, type: "deleted", from: true, to: false, rounds: after.rounds.length }];
  return Object.keys({ ...before, ...after })
    .filter((key) => !same(before[key], after[key]))
    .map((key) => ({
      sheet,
      type: "field",
      key,
      from: before[key] ?? null,
      to: after[key] ?? null,
    }));
}

/** One delivery's changes, gathered so that many sheets cost one save. */
class Intake {
  here = sheetsHere();
  settled = true;
  /** @type {Step[]} */
  steps = [];
  /** @type {{outcome: Outcome, sheet?: Sheet}[]} */
  results = [];
  /** @type {Map<string, Sheet>} */
  #unsaved = new Map();

  /**
   * @param {Sheet} theirs
   * @param {string} title For a sheet that has none.
   */
  add(theirs, title) {
    const id = !theirs.id || this.here.has(theirs.id) ? copyId(theirs) : theirs.id;
    const heading = theirs.trail.length
      ? {}
      : { title: theirs.title || title, date: theirs.date || today() };
    this.#put("added", marked({ ...theirs, ...heading, id }));
  }

  /** @param {Meeting} meeting */
  take({ theirs, mine }) {
    // The round being tapped in here is still the next one.
    const keepDraft = theirs.rounds.length === mine.rounds.length && Object.keys(mine.draft).length;
    const sheet = marked({ ...theirs, id: mine.id, draft: keepDraft ? mine.draft : theirs.draft });
    this.#put(mine.deleted ? "restored" : "updated", sheet);
  }

  /** @param {Meeting} meeting */
  keep({ theirs, mine, is }) {
    // An equal copy may have been through other states since. Their links are old ones from now on.
    const caughtUp = is === "same" && stageOf(theirs) > stageOf(marked(mine));
    const sheet = caughtUp ? { ...mine, trail: theirs.trail } : mine;
    if (mine.deleted) return this.#put("restored", { ...sheet, deleted: false });
    if (caughtUp) this.#store(sheet);
    this.results.push({ outcome: is === "same" ? "same" : "kept", sheet });
  }

  /**
   * @param {Meeting} meeting
   * @param {string} title Tells the second copy from the first.
   */
  keepBoth(meeting, title) {
    const { theirs, mine } = meeting;
    this.#put("added", { ...theirs, id: copyId(theirs), title, trail: [] });
    if (mine.deleted) this.keep(meeting);
  }

  /** @param {Meeting} meeting Its question got no answer. */
  leave({ mine }) {
    this.settled = false;
    this.results.push({ outcome: "kept", sheet: mine });
  }

  save() {
    const changed = this.#unsaved;
    this.#unsaved = new Map();
    if (!changed.size) return;
    // Trails alone are not worth a warning that storage is full.
    libraryStore[this.steps.length ? "update" : "attempt"]((library) => {
      const all = new Map([
        ...library.sheets.map((s) => /** @type {const} */ ([s.id, s])),
        ...changed,
      ]);
      return { ...library, sheets: [...all.values()] };
    });
  }

  /**
   * @param {Outcome} outcome
   * @param {Sheet} sheet
   */
  #put(outcome, sheet) {
    this.steps.push(...stepsBetween(this.here.get(sheet.id), sheet));
    this.results.push({ outcome, sheet });
    this.#store(sheet);
  }

  /** @param {Sheet} sheet */
  #store(sheet) {
    this.here.set(sheet.id, sheet);
    this.#unsaved.set(sheet.id, sheet);
  }
}

/**
 * Adds new sheets, replaces copies that are plainly older, and asks about those that differ.
 * The page needs the sheet page's labels and data.
 * @param {Page} page
 * @param {unknown[]} sheets From `read_sheets` or a backup.
 * @param {string[]} [titles] For each of them, a title in case it has none.
 * @returns {Promise<Receipt>}
 */
export async function receiveSheets(page, sheets, titles = []) {
  const intake = new Intake();
  const arriving = sheets.map(incoming);
  const claimed = new Set(arriving.map((sheet) => sheet?.id ?? ""));
  /**
   * @param {Sheet} sheet
   * @returns {Meeting | void} What only the user can settle.
   */
  function settle(sheet, title = "") {
    const meeting = meet(sheet, intake.here, claimed);
    if (!meeting) return intake.add(sheet, title || page.t("share.untitled"));
    if (meeting.is === "later") return intake.take(meeting);
    // Whoever opens one old link may want it back. Among many sheets, old ones are to be expected.
    const passed = meeting.is === "earlier" && sheets.length > 1;
    return meeting.is === "same" || passed ? intake.keep(meeting) : meeting;
  }

  /** @type {Sheet[]} */
  const disputed = [];
  for (const [index, sheet] of arriving.entries()) {
    if (!sheet) intake.results.push({ outcome: "unknown" });
    else if (settle(sheet, titles[index])) disputed.push(sheet);
  }

  const questions = new Questions(page);
  for (const [index, sheet] of disputed.entries()) {
    const meeting = settle(sheet);
    if (!meeting) continue;
    let choice = questions.forRest;
    if (choice === undefined) {
      intake.save();
      choice = await questions.ask(meeting, index + 1, disputed.length);
      // Another tab may have gone on meanwhile, and Undo must bring that back too.
      intake.here = sheetsHere();
    }
    const now = { ...meeting, mine: intake.here.get(meeting.mine.id) ?? meeting.mine };
    if (choice === "theirs") intake.take(now);
    else if (choice === "both") intake.keepBoth(now, page.t("share.copy_title", meeting.theirs));
    else if (choice === "mine") intake.keep(now);
    else intake.leave(now);
  }
  intake.save();
  questions.close();
  return receipt(page, intake);
}

/**
 * @param {Page} page
 * @param {Intake} intake
 * @returns {Receipt}
 */
function receipt(page, { results, settled, steps }) {
  const groups = OUTCOMES.map((outcome) => results.filter((each) => each.outcome === outcome));
  const counts = groups
    .filter((group) => group.length)
    .map((group) => page.t(`share.many_${group[0].outcome}`, { count: group.length }));
  const [only] = results.length === 1 ? results : [];
  const title = only?.sheet?.title ?? "";
  return {
    message: only ? page.t(`share.one_${only.outcome}`, { title }) : counts.join(" · "),
    ids: groups.flat().flatMap(({ sheet }) => sheet?.id ?? []),
    settled,
    steps,
  };
}
