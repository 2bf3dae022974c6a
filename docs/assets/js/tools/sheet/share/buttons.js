/** The two ways into sharing. */

import { html } from "lit-html";
import { openShare } from "./dialog.js";
import { openImport } from "./import.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk */
export function importButton(desk) {
  return html`<button class="button" data-import aria-haspopup="dialog" @click=${() => openImport(desk)}>${desk.page.t("sheet.import")}</button>`;
}

/** @param {Desk} desk */
export function shareButtons(desk) {
  const { page } = desk;
  return html`<div class="tally-pairs">
    <button class="button" data-share aria-haspopup="dialog" @click=${() => openShare(desk)}>${page.icon("qrcode")}${page.t("share.button")}</button>
    ${importButton(desk)}
  </div>`;
}
