/** The list of all sheets, drawn a few at a time. */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { closeDialogs, openDialog } from "../../../ui/dialog.js";
import { gameOf } from "../games.js";
import { openHeading } from "../heading.js";
import { onOtherTab } from "../library.js";
import { standingsButton } from "../night/index.js";
import { openSetUp } from "../set-up.js";
import { openErase, setDeleted } from "./clear.js";
import { newestFirst, summaryView, tickView } from "./row.js";
import { matching } from "./search.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

const AT_A_TIME = 20;
/** So few need no search. */
const FEW = 3;

/** @param {() => void} action */
const leaveFor = (action) => () => {
  closeDialogs();
  action();
};

class List {
  query = "";
  /** @type {Set<string> | null} Null until "Select" is tapped. */
  selected = null;
  lengths = { kept: AT_A_TIME, deleted: AT_A_TIME };
  body = document.createElement("div");

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.page = desk.page;
  }

  draw = () => {
    const { desk, page } = this;
    const all = newestFirst(desk.sheets);
    const found = matching(page, all, this.query);
    const kept = found.filter((sheet) => !sheet.deleted);
    const deleted = found.filter((sheet) => sheet.deleted);
    const none = html`<span class="muted" role="status">${page.t("list.none")}</span>`;
    const view = html`<div class="stack">
      ${this.selected ? nothing : this.#startView()}
      ${all.length > FEW || this.selected || this.query ? this.#searchView(kept) : nothing}
      ${this.#binView(all.filter((sheet) => sheet.deleted))}
      ${found.length || !this.query ? nothing : none}
      ${this.#rowsView(kept, "kept")}
      ${this.selected ? this.#selectionView(kept, this.selected) : nothing}
      ${deleted.length && !this.selected ? html`<strong>${page.t("list.deleted")}</strong>${this.#rowsView(deleted, "deleted")}` : nothing}
    </div>`;
    render(view, this.body);
  };

  #startView() {
    const { desk, page } = this;
    return html`<div class="choices">
      <button class="button primary" data-new-sheet @click=${leaveFor(() => openSetUp(desk))}>${page.t("sheet.new_sheet")}</button>
      ${standingsButton(desk)}
    </div>`;
  }

  /** @param {Sheet[]} kept */
  #searchView(kept) {
    const { page, selected } = this;
    /** @param {{target: HTMLInputElement}} event */
    const search = ({ target }) => {
      this.query = target.value;
      this.lengths = { kept: AT_A_TIME, deleted: AT_A_TIME };
      // What the search hides must not be deleted unseen.
      selected?.clear();
      this.draw();
    };
    const toggle = () => {
      this.selected = selected ? null : new Set();
    };
    return html`<div class="sheet-search">
      <input class="field" type="search" data-find-sheet autocomplete="off" aria-label=${page.t("common.search")}
        placeholder=${page.t("list.search")} .value=${this.query} @input=${search}>
      <button class="button" data-select ?disabled=${!selected && !kept.length} @click=${toggle}>${page.t(selected ? "list.done" : "list.select")}</button>
    </div>`;
  }

  /** @param {Sheet[]} deleted */
  #binView(deleted) {
    const { desk, page } = this;
    const erase = () => openErase(desk, deleted).addEventListener("close", this.draw);
    if (!deleted.length) return nothing;
    return html`<div class="notice sheet-bin">
      <span>${page.t("list.deleted_count", { count: deleted.length })}</span>
      <button class="button" data-erase @click=${erase}>${page.t("list.erase")}</button>
    </div>`;
  }

  /**
   * @param {Sheet[]} sheets
   * @param {"kept" | "deleted"} kind
   */
  #rowsView(sheets, kind) {
    const { desk, page, selected } = this;
    const first = sheets.slice(0, this.lengths[kind]);
    // The sheet on show has buttons of its own, so it is in reach however old it is.
    if (!selected && sheets.indexOf(desk.sheet) >= first.length) first.unshift(desk.sheet);
    const count = sheets.length - first.length;
    const extend = () => {
      this.lengths[kind] *= 2;
    };
    return html`${first.map((sheet) => (selected ? tickView(desk, sheet, selected) : this.#openView(sheet)))}
      ${count ? html`<button class="button quiet" data-more-sheets @click=${extend}>${page.t("list.more", { count })}</button>` : nothing}`;
  }

  /** @param {Sheet} sheet */
  #openView(sheet) {
    const { desk, page } = this;
    const isShown = sheet.id === desk.sheet.id;
    const open = () => {
      if (sheet.deleted) setDeleted(desk, [sheet], false);
      desk.show(sheet.id);
    };
    const own = html`<div class="choices">
      <button class="button" data-edit-heading @click=${leaveFor(() => openHeading(desk))}>${page.t("sheet.edit_heading")}</button>
      <button class="button" data-delete-sheet @click=${leaveFor(() => setDeleted(desk, [desk.sheet], true))}>${page.t("sheet.delete_sheet")}</button>
    </div>`;
    return html`<button class="button tally-item" data-open-sheet aria-pressed=${isShown}
        ?disabled=${!gameOf(sheet) && !sheet.deleted} @click=${leaveFor(open)}>${summaryView(desk, sheet)}</button>
      ${isShown ? own : nothing}`;
  }

  /**
   * @param {Sheet[]} kept
   * @param {Set<string>} selected
   */
  #selectionView(kept, selected) {
    const { desk, page } = this;
    const chosen = kept.filter(({ id }) => selected.has(id));
    const isAll = chosen.length > 0 && chosen.length === kept.length;
    const toggle = () => {
      this.selected = new Set(isAll ? [] : kept.map(({ id }) => id));
    };
    const remove = () => {
      this.selected = null;
      setDeleted(desk, chosen, true);
      this.body.closest("dialog")?.scrollTo(0, 0);
    };
    return html`<div class="sheet-selection">
      <label class="sheet-tick"><input type="checkbox" data-tick-all .checked=${live(isAll)} @change=${toggle}>
        ${page.t("list.all", { count: kept.length })}</label>
      <button class="button primary" data-delete-selected ?disabled=${!chosen.length}
        @click=${remove}>${page.t("list.delete", { count: chosen.length })}</button>
    </div>`;
  }
}

/**
 * @param {Desk} desk
 * @param {boolean} [selecting]
 */
export function openSheetList(desk, selecting) {
  const list = new List(desk);
  if (selecting) list.selected = new Set();
  list.draw();
  const dialog = openDialog(desk.page, desk.page.t("sheet.all_sheets"), list.body);
  dialog.classList.toggle("sheet-list", desk.sheets.length > FEW);
  // Any button may change the list, a toast's Undo too. A checkbox's click comes before its change.
  dialog.addEventListener("change", list.draw);
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) list.draw();
  });
  dialog.addEventListener("close", onOtherTab(list.draw));
}
