/** The shell's state and actions: which sheet is on show, changing it, and its scores. */

import { chooseGame, currentGame } from "../../game.js";
import { houseOf } from "../../house.js";
import { askToPersist } from "../../offline/install.js";
import { toast } from "../../ui/dialog.js";
import { ignoreSecondTap } from "../../ui/once.js";
import { subjectOf } from "./describe.js";
import { GAMES, gameOf } from "./games.js";
import { newId } from "./ids.js";
import { readLibrary, updateLibrary, withSheets } from "./library.js";
import { applySteps, reversed } from "./steps.js";
import { sheetOnShow, tab, tonight } from "./tab.js";
import { nextTitle } from "./titles.js";
import { lastDone, lastUndone, move, remember } from "./undo.js";

/**
 * @import { Page, Text } from "../../page.js"
 * @import { Draft, Game, Sheet } from "./games.js"
 * @import { Edit, Step } from "./steps.js"
 * @import { Change } from "./tab.js"
 */

/** @type {Sheet} */
const NO_SHEET = {
  id: "",
  rules: "",
  title: "",
  date: "",
  house: {},
  players: [],
  rounds: [],
  draft: {},
};

/** @type {Map<string, {sheet: Sheet, scores: any, error: Text | null}>} Outlives the page. */
const scored = new Map();
let askedToPersist = false;

export class Desk {
  /** @type {Sheet[]} */
  sheets = [];
  sheet = NO_SHEET;
  /** Only a sheet of this game is shown. Without one, the set-up form is. */
  game = gameOf(currentGame()) ?? /** @type {Game} */ (GAMES[0]);
  /** Counted from the newest rounds. */
  historyPage = 0;
  /** @type {URLSearchParams | null} A link that added nothing, as the sheet held it already. */
  repeated = null;
  /** @type {URLSearchParams | null} A link that added nothing, as no sheet was in use. */
  held = null;
  /** The sheet that this tab last showed, until one is chosen here. */
  shownBefore = tab.read().shown;
  #scoring = false;
  #announced = "";
  #draw;

  /**
   * @param {Page} page
   * @param {() => void} draw
   */
  constructor(page, draw) {
    this.page = page;
    this.#draw = draw;
  }

  get hasSheet() {
    return this.sheet !== NO_SHEET;
  }

  /** The game's latest scores, or null. They lag behind the sheet while `pending`. */
  get scores() {
    return scored.get(this.sheet.id)?.scores ?? null;
  }

  get pending() {
    const known = scored.get(this.sheet.id)?.sheet;
    return (
      !known || Object.keys(this.sheet).some((k) => k !== "draft" && known[k] !== this.sheet[k])
    );
  }

  get error() {
    return this.pending ? null : (scored.get(this.sheet.id)?.error ?? null);
  }

  refresh = () => {
    this.#read();
    if (this.hasSheet && this.pending && !this.#scoring) this.#score();
    this.#draw();
  };

  /** Tells the other tools when a sheet is opened, or its level changes. */
  announce() {
    const level = this.scores ? this.game.level?.(this.scores) : undefined;
    const news = `${this.sheet.id} ${level}`;
    if (!this.hasSheet || news === this.#announced) return;
    this.#announced = news;
    chooseGame({ rules: this.sheet.rules, level });
  }

  #read() {
    const library = readLibrary();
    const sheet = sheetOnShow(library, this.game.rules) ?? NO_SHEET;
    if (sheet.id !== this.sheet.id) {
      this.historyPage = 0;
      tab.update((state) => ({ ...state, shown: sheet.id }));
    }
    this.sheets = library.sheets;
    this.sheet = sheet;
  }

  async #score() {
    const { sheet, game, scores } = this;
    this.#scoring = true;
    const result = await game.score(sheet, scores).finally(() => {
      this.#scoring = false;
    });
    scored.set(sheet.id, { sheet, scores: null, error: null, ...result });
    this.refresh();
  }

  /** @param {string} id */
  show(id) {
    ignoreSecondTap();
    this.repeated = null;
    this.shownBefore = null;
    const sheet = readLibrary().sheets.find((other) => other.id === id);
    this.game = (sheet && gameOf(sheet)) ?? this.game;
    tab.update((state) => ({ ...state, shown: id }));
    this.refresh();
  }

  /**
   * Changes a sheet, saves it, and remembers how to undo that.
   * @param {string} label Names `sheet.did_<label>`, for Undo and Redo. If there is a
   *   `sheet.done_<label>`, that is said at once, with Undo beside it. Both may hold `{what}`.
   * @param {(Edit | Step)[]} edits
   */
  change(label, edits, sheet = this.sheet.id) {
    ignoreSecondTap();
    this.repeated = null;
    const steps = edits.map((edit) => ({ sheet, ...edit }));
    if (this.#apply(steps)) this.#remember({ label, steps });
    else toast(this.page.t("sheet.conflict"));
    this.refresh();
  }

  /**
   * @param {string} label
   * @param {Record<string, unknown>} fields Of the sheet.
   */
  set(label, fields) {
    const edits = Object.entries(fields).map(([key, to]) => this.#field(key, to));
    this.change(label, edits);
  }

  /** @param {Draft} fields */
  changeDraft(fields) {
    this.#read();
    this.set("tap", { draft: { ...this.sheet.draft, ...fields } });
  }

  /**
   * @param {Draft} round
   * @param {boolean} [keepDraft] For an entry made while a round is still being played.
   */
  addRound(round, keepDraft) {
    const draft = keepDraft ? [] : [this.#field("draft", {})];
    this.#read();
    // A longer sheet could be exported, but never read again.
    if (this.sheet.rounds.length >= this.page.data.sheet_limits.rounds) {
      return toast(this.page.t("sheet.no_room", { count: this.sheet.rounds.length }));
    }
    this.historyPage = 0;
    this.held = null;
    const to = { id: newId(), ...round };
    this.change("add", [
      { type: "round", from: null, to, index: this.sheet.rounds.length },
      ...draft,
    ]);
  }

  /**
   * @param {string} label
   * @param {Sheet[]} sheets
   */
  addSheets(label, sheets) {
    updateLibrary((library) => withSheets(library, sheets));
    /** @type {Step[]} */
    const steps = sheets.map(({ id, rounds }) => {
      return { sheet: id, type: "deleted", from: true, to: false, rounds: rounds.length };
    });
    this.#remember({ label, steps });
    this.show(sheets[0]?.id ?? "");
  }

  /** @param {import("./share/receive.js").Receipt} receipt Of sheets that are saved already. */
  received({ message, ids: [id = this.sheet.id], steps }) {
    const change = { label: "import", steps };
    if (steps.length) this.#remember(change);
    this.show(id);
    scrollTo(0, 0);
    const undo = { text: this.page.t("common.undo"), act: () => this.undo(change) };
    toast(message, steps.length ? undo : undefined);
  }

  get nextTitle() {
    return nextTitle(this.page, readLibrary().sheets);
  }

  /**
   * @param {string} rules
   * @param {{players: string[], [field: string]: unknown}} own The game's own fields.
   */
  startSheet(rules, own, title = "") {
    const heading = { id: newId(), rules, title: title || this.nextTitle, date: tonight() };
    this.addSheets("new_sheet", [
      { ...heading, house: houseOf(rules), rounds: [], draft: {}, ...own },
    ]);
    scrollTo(0, 0);
  }

  get undoable() {
    return lastDone(this.sheet.id);
  }

  get redoable() {
    return lastUndone(this.sheet.id);
  }

  undo(change = this.undoable) {
    if (change) this.#replay(change, "undo");
  }

  redo(change = this.redoable) {
    if (change) this.#replay(change, "redo");
  }

  /**
   * @param {Change} change
   * @param {"undo" | "redo"} way
   */
  #replay(change, way) {
    const { page } = this;
    const applied = this.#apply(way === "undo" ? reversed(change.steps) : change.steps);
    move(change, way, applied);
    this.show(change.steps[0]?.sheet ?? "");
    const what = page.t(`sheet.did_${change.label}`, {
      what: subjectOf(page, this.sheets, change),
    });
    toast(page.t(`sheet.${way}_${applied ? "made" : "refused"}`, { what }));
  }

  /**
   * @param {string} key
   * @param {unknown} to
   * @returns {Edit}
   */
  #field(key, to) {
    return { type: "field", key, from: this.sheet[key] ?? null, to };
  }

  /** @param {Step[]} steps */
  #apply(steps) {
    if (!applySteps(readLibrary(), steps)) return false;
    updateLibrary((library) => applySteps(library, steps) ?? library);
    return true;
  }

  /** @param {Change} change */
  #remember(change) {
    const { page } = this;
    remember(change);
    const done = `sheet.done_${change.label}`;
    if (done in page.settings.labels) {
      const what = subjectOf(page, readLibrary().sheets, change);
      toast(page.t(done, { what }), { text: page.t("common.undo"), act: () => this.undo(change) });
    }
    if (!askedToPersist) askToPersist();
    askedToPersist = true;
  }
}
