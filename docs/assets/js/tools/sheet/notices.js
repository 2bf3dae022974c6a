/** Says plainly when the sheet is, or may become, unsafe, and when a link added nothing. */

import { html, nothing } from "lit-html";
import { storageRisk } from "../../offline/install.js";
import { keptButton } from "../../ui/kept.js";
import { repeatView } from "../../ui/once.js";
import { carryAsText, exportJson } from "./files.js";
import { storageTrouble } from "./library.js";
import { addFromLink, kindOfLink } from "./links.js";
import { openSheetList } from "./list/index.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function noticesView(desk) {
  const { page } = desk;
  const { unsaved, foreign } = storageTrouble();
  const risk = storageRisk();
  const rescue = desk.hasSheet
    ? html`<button class="button" data-rescue @click=${() => exportJson(desk.sheets)}>${page.t("sheet.export_all")}</button>
        <button class="button" @click=${() => carryAsText(desk)}>${page.t("sheet.carry")}</button>`
    : nothing;
  const kept = foreign.map(
    (
      entry,
    ) => html`<details class="tally-warning" data-kept=${entry.problem} ?open=${!desk.hasSheet}>
      <summary>${page.t(`sheet.kept_${entry.problem}`)}</summary>
      <p>${page.t(`sheet.kept_${entry.problem}_text`)}</p>
      <div class="row">${keptButton(page, entry)}</div>
    </details>`,
  );
  const room = html`<button class="button" data-make-room @click=${() => openSheetList(desk, true)}>${page.t("list.make_room")}</button>`;
  const alarm = html`<div class="notice bad" role="alert" data-unsaved=${unsaved}>
    <p>${page.t(unsaved === "full" ? "sheet.storage_full" : "sheet.storage_blocked")}</p>
    <div class="row">${rescue}${unsaved === "full" ? room : nothing}</div>
  </div>`;
  const warning = risk
    ? html`<details class="tally-warning" data-risk=${risk} ?open=${!desk.hasSheet}>
        <summary>${page.t(`sheet.risk_${risk}`)}</summary>
        <p>${page.t(`sheet.risk_${risk}_text`)}</p>
        <div class="row"><a class="button" href=${page.url("offline/#install")}>${page.t("sheet.install")}</a>
          <a class="button" href=${page.url("about/#backup")}>${page.t("common.backup")}</a></div>
      </details>`
    : nothing;
  return html`${unsaved ? alarm : nothing}${repeatedLinkView(desk)}${kept}${warning}`;
}

/** @param {Desk} desk */
function repeatedLinkView(desk) {
  const link = desk.repeated;
  return link
    ? repeatView(desk.page, kindOfLink(link) ?? "", () => addFromLink(desk, link))
    : nothing;
}
