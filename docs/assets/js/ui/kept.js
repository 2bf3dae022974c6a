/** Stored text that this release cannot read, as a download. */

import { html } from "lit-html";
import { download } from "./download.js";

/**
 * Needs the labels `sheet`.
 * @param {import("../page.js").Page} page
 * @param {{text: string | null}} entry
 */
export function keptButton(page, { text }) {
  const save = () => download("guandan-kept-data.txt", text ?? "", "text/plain");
  return html`<button class="button" data-download-kept @click=${save}>${page.t("sheet.download_kept")}</button>`;
}
