/** The Share dialog: the sheet on show as a QR code, a link or a file. */

import { html, nothing, render } from "lit-html";
import { onStatus, status } from "../../../python/client.js";
import { copyText, openDialog } from "../../../ui/dialog.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { carryAsText, exportCsv, exportJson } from "../files.js";
import { writeFragment } from "./link.js";
import { outgoing } from "./portable.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 */

/** What a code of version 24 holds. A denser one has under 2.5 pixels a module on a small phone. */
const LONGEST_IN_CODE = 1171;

/** @param {Desk} desk */
export function openShare(desk) {
  const { page, sheet } = desk;
  const body = document.createElement("div");
  body.className = "share";
  /** @type {unknown} */
  let link = html`<div class="share-code"></div>`;
  const draw = () =>
    render(html`<div class="share-link stack">${link}</div>${filesView(desk)}`, body);
  draw();
  openDialog(page, page.t("share.title"), body).addEventListener("close", onStatus(draw));
  // Without the code's library, the link is still worth having.
  const library = import("../../../ui/qr.js").catch(() => null);
  Promise.all([writeFragment(outgoing([sheet])[0]), library]).then(([fragment, qr]) => {
    link = fragment
      ? linkView(page, sheet.title, page.url(`sheet/${fragment}`), qr?.qrView)
      : html`<div class="notice" data-too-long="link">${page.t("share.too_long_for_link")}</div>`;
    draw();
  });
}

/**
 * @param {Page} page
 * @param {string} title
 * @param {string} url
 * @param {typeof import("../../../ui/qr.js").qrView} [qrView]
 */
function linkView(page, title, url, qrView) {
  function code() {
    if (url.length > LONGEST_IN_CODE) {
      return html`<div class="notice" data-too-long="code">${page.t("share.too_long_for_code")}</div>`;
    }
    if (!qrView) return html`<div class="notice">${page.t("share.no_code")}</div>`;
    // A screen has no stains to correct for, and larger modules scan better.
    return html`<div class="share-code" data-qr>${qrView(url, { ecc: "L", label: page.t("share.code") })}</div>`;
  }
  /** @param {Error} error */
  const copyInstead = ({ name }) => (name === "AbortError" ? undefined : copyText(page, url));
  const send = () => navigator.share({ title, url }).catch(copyInstead);
  return html`${code()}
    <div class="stack">
      <div class="choices">
        <button class="button primary" data-share-link=${url} @click=${() => copyText(page, url)}>${page.t("common.copy_link")}</button>
        ${"share" in navigator ? html`<button class="button" data-send @click=${send}>${page.t("share.send")}</button>` : nothing}
        <button class="button" data-to-files @click=${showFiles}>${page.t("share.file")}</button>
      </div>
      <span class="muted">${page.t("share.link_text")}</span>
    </div>`;
}

/** On a phone they are below the code, out of sight. */
function showFiles() {
  const files = document.querySelector(".share-files");
  files?.scrollIntoView({ block: "nearest" });
  files?.querySelector("button")?.focus();
}

/** @param {Desk} desk */
function filesView(desk) {
  const { page } = desk;
  /** @type {[kind: string, label: string, act: () => unknown][]} */
  const exports = [
    ["csv", "sheet.export_csv", () => exportCsv(desk)],
    ["json", "sheet.export_json", () => exportJson([desk.sheet])],
    ["text", "sheet.carry", () => carryAsText(desk)],
    ["all", "sheet.export_all", () => exportJson(desk.sheets)],
  ];
  return html`<section class="share-files stack">
    <strong>${page.t("share.as_file")}</strong>
    ${status().lost ? pythonStatus(page) : nothing}
    <div class="tally-pairs">${exports.map(
      ([kind, label, act]) =>
        html`<button class="button" data-export=${kind} @click=${act}>${page.t(label)}</button>`,
    )}</div>
    <a class="button quiet" href=${page.url("about/#backup")}>${page.t("common.backup")}</a>
  </section>`;
}
