/**
 * Shows the sheet in the address's fragment, and offers to add it. The address is the only state,
 * so a reload, Back or a change of language neither loses the sheet nor adds it.
 */

import { html, nothing } from "lit-html";
import { closeLayers } from "../../../layers.js";
import { storageRisk } from "../../../offline/install.js";
import { copyText } from "../../../ui/dialog.js";
import { houseNote } from "../../../ui/house.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { roundView } from "../history.js";
import { countText } from "../numbers.js";
import { typed } from "../parts.js";
import { linksIn } from "./fragment.js";
import { addScores, glanceAt, totalsOf } from "./glance.js";
import { incoming } from "./portable.js";
import { sheetsOfLink } from "./reading.js";
import { meet, receiveSheets, sheetsHere } from "./receive.js";

/** @import { Desk } from "../desk.js" */

const LAST_ROUNDS_SHOWN = 3;

export class Offer {
  #desk;
  #fragment = "";
  /** @type {{problem?: string, sheets?: unknown[], glance?: Desk} | null} Empty while it is read. */
  #state = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** Call it whenever the fragment may have changed. */
  follow = async () => {
    const { page, refresh } = this.#desk;
    const [link] = linksIn(location.hash);
    if ((link?.fragment ?? "") === this.#fragment) return;
    this.#fragment = link?.fragment ?? "";
    const waiting = link ? {} : null;
    this.#state = waiting;
    refresh();
    if (!link) return;
    scrollTo(0, 0);
    const { sheets, problem = page.t("share.one_unknown") } = await sheetsOfLink(page, link);
    const sheet = incoming(sheets?.[0]);
    const glance = sheet && glanceAt(page, sheet);
    // Totals that came later would move the buttons from under the finger.
    if (glance) await addScores(glance);
    if (this.#state !== waiting) return;
    this.#state = glance ? { sheets, glance } : { problem };
    refresh();
  };

  /** Null unless the address has a sheet. */
  view() {
    if (!this.#state) return null;
    const { page } = this.#desk;
    const { problem, glance } = this.#state;
    const refusal = html`<div class="notice bad" role="alert" data-link-refused>${problem}</div>`;
    const leave = html`<button class="button" data-decline @click=${() => this.#leave()}>
      ${page.t(problem ? "share.to_sheets" : "share.not_now")}</button>`;
    const body = glance
      ? this.#sheetView(glance, leave)
      : html`<h2>${page.t(problem ? "share.refused" : "share.reading")}</h2>${problem ? refusal : nothing}${leave}`;
    return html`<div class="tally tally-welcome stack share-offer" data-offer>
      ${body}${problem ? nothing : pythonStatus(page)}
    </div>`;
  }

  /**
   * @param {Desk} glance
   * @param {unknown} leave
   */
  #sheetView(glance, leave) {
    const { page, sheet } = glance;
    const meeting = meet(sheet, sheetsHere());
    const is = meeting?.is ?? "new";
    const settled = is === "same" || is === "later";
    const standing = settled && meeting?.mine.deleted ? "deleted" : is;
    const action = settled || is === "new" ? standing : "different";
    return html`${headingView(glance)}
      ${is === "new" ? nothing : html`<div class="notice ${settled ? "good" : ""}">${page.t(`share.here_${standing}`)}</div>`}
      <div class="choices share-answer">
        <button class="button primary" data-accept=${standing} @click=${() => this.#accept()}>${page.t(`share.accept_${action}`)}</button>
        ${leave}
      </div>
      ${houseNote(page, sheet.house)}${lastRoundsView(glance)}${elsewhereView(glance)}`;
  }

  async #accept() {
    const desk = this.#desk;
    const receipt = await receiveSheets(desk.page, this.#state?.sheets ?? []);
    // The question was closed without an answer.
    if (!receipt.settled) return;
    await this.#leave();
    desk.received(receipt);
  }

  async #leave() {
    await closeLayers();
    history.replaceState(history.state, "", location.pathname + location.search);
    this.follow();
  }
}

/** @param {Desk} glance */
function headingView(glance) {
  const { page, sheet } = glance;
  const totals = totalsOf(glance);
  const count = countText(page, sheet.rounds);
  const facts = [page.t(`games.${sheet.rules}`), sheet.date, count].filter(Boolean);
  const rows = [...totals].map(
    ([name, total]) =>
      html`<div role="listitem" data-offered=${name}>${typed(name)}<b>${total}</b></div>`,
  );
  return html`<div class="felt share-card">
    <small>${page.t("share.sent_to_you")}</small>
    <h2>${typed(sheet.title || page.t("share.untitled"))}</h2>
    <small>${facts.join(" · ")}</small>
    <div class="share-ranks" role="list">${rows}</div>
  </div>`;
}

/** @param {Desk} glance */
function lastRoundsView(glance) {
  const { page, sheet } = glance;
  const start = Math.max(0, sheet.rounds.length - LAST_ROUNDS_SHOWN);
  const lines = sheet.rounds
    .slice(start)
    .map(
      (round, offset) =>
        html`<div class="tally-line">${roundView(glance, round, start + offset)}</div>`,
    );
  if (!lines.length) return nothing;
  return html`<section class="panel"><strong>${page.t("share.last_rounds")}</strong>${lines.reverse()}</section>`;
}

/**
 * A link opens in WeChat or Safari, whose storage an installed copy of the site cannot see.
 * @param {Desk} glance
 */
function elsewhereView({ page }) {
  if (!storageRisk()) return nothing;
  return html`<span class="muted">${page.t("share.elsewhere")}</span>
    <button class="button" @click=${() => copyText(page, location.href)}>${page.t("common.copy_link")}</button>`;
}
