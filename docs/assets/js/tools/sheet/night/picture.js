/** A ranking for the group chat, as a picture or as text. */

import { html, nothing, render } from "lit-html";
import { describeHouse } from "../../../house.js";
import { storageRisk } from "../../../offline/install.js";
import { copyText, openDialog, toast } from "../../../ui/dialog.js";
import { download } from "../../../ui/download.js";
import { drawPoster } from "../../../ui/poster/draw.js";
import { hasHouse } from "../house.js";
import { countText } from "../numbers.js";
import { textField, tidy } from "../parts.js";
import { LONGEST_TITLE } from "../set-up.js";
import { club } from "./club.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Poster, Row } from "../../../ui/poster/draw.js"
 * @import { Desk } from "../desk.js"
 * @typedef {{unit: string, rows: Row[], notes: string[][], payments?: string[]}} Ranking
 * @typedef {Ranking & {title: string, dates: string, facts: string[]}} Report
 */

/** A longer picture would have to be blurred to fit a canvas. */
const MOST_ROWS = 120;

/** @param {Desk} desk */
export function openSheetPicture(desk) {
  const { page, sheet } = desk;
  const ranking = desk.game.ranking(desk);
  const house = [page.t("house.in_force"), ...describeHouse(page, sheet.house)];
  openPicture(page, {
    ...ranking,
    title: sheet.title || page.t("sheet.standings"),
    dates: sheet.date,
    facts: [page.t(`games.${sheet.rules}`), countText(page, sheet.rounds)],
    notes: [...ranking.notes, ...(hasHouse(sheet) ? [house] : [])],
  });
}

/**
 * @param {Page} page
 * @param {Report} report
 * @param {boolean} withPayments
 * @returns {Poster}
 */
function posterOf(page, { dates, facts, notes, payments = [], ...report }, withPayments) {
  return {
    ...report,
    club: club.read().name,
    facts: [dates, ...facts].filter(Boolean),
    notes: [...(withPayments ? [[page.t("sheet.payments"), ...payments]] : []), ...notes],
    tied: page.t("night.tied"),
    signature: page.t("common.site_name"),
  };
}

/** @param {Poster} poster */
function textOf({ club, title, facts, rows, notes }) {
  const lines = rows.map(({ place, names, figure, detail }) => {
    return [place && `${place}.`, names.join(" + "), figure, detail && `(${detail})`]
      .filter(Boolean)
      .join(" ");
  });
  const heading = [[club, title].filter(Boolean).join(" · "), facts.join(" · ")];
  return [heading, lines, ...notes].map((part) => part.join("\n")).join("\n\n");
}

/**
 * @param {Page} page
 * @param {Poster} poster
 */
function pictureOf(page, poster) {
  const count = poster.rows.length - MOST_ROWS;
  const more = count > 0 ? [[page.t("night.more_rows", { count })]] : [];
  const rows = poster.rows.slice(0, MOST_ROWS);
  return drawPoster({ ...poster, rows, notes: [...more, ...poster.notes] });
}

/**
 * @param {string} picture
 * @param {string} dates
 */
function fileOf(picture, dates) {
  const bytes = Uint8Array.from(atob(picture.split(",")[1]), (byte) => byte.charCodeAt(0));
  const name = ["guandan", "standings", ...(dates.match(/\d+/g) ?? [])].join("-");
  return new File([bytes], `${name}.png`, { type: "image/png" });
}

/**
 * @param {Page} page
 * @param {File} file
 */
function fileButtons(page, file) {
  // WeChat neither downloads nor shares a page's file.
  if (storageRisk() === "wechat") return nothing;
  const send = () =>
    navigator.share({ files: [file] }).catch(({ name }) => {
      if (name !== "AbortError") toast(page.t("night.not_sent"));
    });
  const sendButton = html`<button class="button primary" data-send-picture @click=${send}>${page.t("night.send")}</button>`;
  const canSend = navigator.canShare?.({ files: [file] });
  return html`${canSend ? sendButton : nothing}
    <button class="button ${canSend ? "" : "primary"}" data-save-picture
      @click=${() => download(file.name, file, file.type)}>${page.t("night.save")}</button>`;
}

/**
 * @param {Page} page
 * @param {Report} report
 */
export function openPicture(page, report) {
  const body = document.createElement("div");
  // Never remembered: in a chat, payments read as gambling.
  let withPayments = false;

  /** @param {{target: HTMLInputElement}} event */
  function change({ target }) {
    if (target.name === "payments") withPayments = target.checked;
    else club.update((known) => ({ ...known, name: tidy(target.value) }));
    draw();
  }

  function draw() {
    const poster = posterOf(page, report, withPayments);
    const [picture, text] = [pictureOf(page, poster), textOf(poster)];
    const payments = html`<label class="sheet-tick"><input type="checkbox" name="payments">${page.t("night.with_payments")}</label>`;
    render(
      html`<div class="stack night-picture" @change=${change}>
        <span class="muted night-hold">${page.t("night.hold")}</span>
        <img src=${picture} alt=${text} data-poster>
        ${report.payments?.length ? payments : nothing}
        ${textField(page.t("night.club"), "club", poster.club, LONGEST_TITLE)}
        <div class="choices night-actions">
          ${fileButtons(page, fileOf(picture, report.dates))}
          <button class="button" data-copy @click=${() => copyText(page, text)}>${page.t("sheet.copy")}</button>
        </div>
      </div>`,
      body,
    );
  }

  draw();
  openDialog(page, page.t("night.picture"), body);
}
