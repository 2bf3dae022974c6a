import { html, nothing } from "lit-html";
import { status } from "../../python/client.js";
import { pythonStatus } from "../../ui/python-status.js";
import { historyView } from "./history.js";
import { hasHouse, houseSign, houseView } from "./house.js";
import { heldLinkView } from "./links.js";
import { openSheetList } from "./list/index.js";
import { pictureButton, standingsButton } from "./night/index.js";
import { noticesView } from "./notices.js";
import { typed } from "./parts.js";
import { setUpView } from "./set-up.js";
import { importButton, shareButtons } from "./share/buttons.js";
import { titleAmong } from "./titles.js";
import { tonightView } from "./tonight.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Entry } from "./games.js"
 */

/** @param {Desk} desk */
export function deskView(desk) {
  return html`<div class="tally stack">
    ${noticesView(desk)}${heldLinkView(desk)}${tonightView(desk)}
    ${desk.hasSheet ? sheetView(desk) : welcomeView(desk)}
  </div>`;
}

/** @param {Desk} desk */
function welcomeView(desk) {
  const { page } = desk;
  const welcome = html`<div class="felt"><h2>${page.t("sheet.welcome")}</h2>${page.t("sheet.welcome_text")}</div>`;
  return html`<div class="stack tally-welcome">
    ${desk.sheets.length ? barView(desk) : welcome}
    ${setUpView(desk)}${importButton(desk)}${pythonStatus(page)}
  </div>`;
}

/** @param {Desk} desk */
function barView(desk) {
  const { page, sheet } = desk;
  const date = hasHouse(sheet) ? "" : ` · ${sheet.date}`; // Their sign takes its room.
  const about = html`<small data-sheet-game=${sheet.rules}>${page.t(`games.${desk.game.rules}`)}${date}</small>`;
  return html`<div class="tally-bar">
    <button class="button quiet tally-title" data-sheets aria-haspopup="dialog" @click=${() => openSheetList(desk)}>
      <span>${typed(desk.hasSheet ? titleAmong(desk.sheets, sheet) : page.t("sheet.all_sheets"))}${desk.hasSheet ? about : nothing}</span>${page.icon("chevron-down")}
    </button>
    ${houseSign(desk)}
    <div class="tally-undo">
      <button class="button" data-undo ?disabled=${!desk.undoable} @click=${() => desk.undo()}>
        ${page.icon("undo")}${page.t("common.undo")}
      </button>
      <button class="button" data-redo ?disabled=${!desk.redoable} @click=${() => desk.redo()}>
        ${page.icon("redo")}${page.t("sheet.redo")}
      </button>
    </div>
  </div>`;
}

/** @param {Desk} desk */
function sheetView(desk) {
  const { page, sheet, game, error } = desk;
  /** @type {Entry} */
  const entry = {
    draft: sheet.draft,
    editing: null,
    change: (fields) => desk.changeDraft(fields),
    save: (round, keepDraft) => desk.addRound(round, keepDraft),
  };
  return html`<div class="tally-columns" data-rounds=${sheet.rounds.length} aria-busy=${desk.pending}>
    <div class="stack tally-entry">
      ${barView(desk)}
      ${error ? html`<div class="notice bad" role="alert" data-sheet-error>${error[page.lang]}</div>` : nothing}
      ${game.roundForm(desk, entry)}
      ${status().lost ? nothing : pythonStatus(page)}
    </div>
    <div class="stack">
      ${standingsButton(desk)}
      <section class="panel stack">
        <div class="tally-bar">
          <h2>${page.t("sheet.standings")}</h2>
          ${pictureButton(desk)}
        </div>
        ${game.standings(desk)}
      </section>
      ${shareButtons(desk)}${historyView(desk)}${houseView(desk)}
    </div>
  </div>`;
}
