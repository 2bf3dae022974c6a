/** Backup: everything that this browser holds, out as a file or as text, and in again. */

import { html, nothing, render } from "lit-html";
import { storageRisk } from "../../offline/install.js";
import { abandon, onStatus, status } from "../../python/client.js";
import { copyText } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { keptButton } from "../../ui/kept.js";
import { pythonStatus } from "../../ui/python-status.js";
import { libraryStore } from "../sheet/library.js";
import { typed } from "../sheet/parts.js";
import { today } from "../values.js";
import { keptSheets, partsInUse, writeBackup } from "./backup.js";
import { PARTS } from "./parts.js";
import { restore } from "./restore.js";
import { toFile, toText } from "./text.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Report } from "./restore.js"
 * @typedef {{pasted: string, copied: number, busy: boolean, report: Report}} State `copied` is the
 *   length of the text last copied.
 */

const STORED = [{ store: libraryStore, kind: "sheets" }, ...PARTS];
/** In characters. A longer text may be more than a chat will send. */
const LONG_TEXT = 4000;

/**
 * @param {Page} page
 * @param {State} state
 * @param {(fields: Partial<State>) => void} update
 */
function saveView(page, { copied }, update) {
  const count = keptSheets().length;
  const kinds = new Set(partsInUse().map(({ kind }) => page.t(`backup.kind_${kind}`)));
  const held = [...(count ? [page.t("backup.sheets", { count })] : []), ...kinds];
  const save = () => {
    download(`guandan-backup-${today()}.json`, toFile(writeBackup()), "application/json");
  };
  const copy = async () => {
    const text = await toText(writeBackup());
    copyText(page, text);
    update({ copied: text.length });
  };
  const inWeChat = storageRisk() === "wechat";
  const advice = page.t(copied > LONG_TEXT ? "backup.copied_long" : "backup.copied", { copied });
  return html`<section class="panel stack">
    <h3>${page.t("backup.save")}</h3>
    <div class="row" data-held>${held.map((text) => html`<span class="badge">${text}</span>`)}
      ${held.length ? nothing : html`<span class="muted">${page.t("backup.nothing")}</span>`}</div>
    ${leftOutView(page)}
    ${inWeChat ? html`<span class="muted">${page.t("backup.wechat")}</span>` : nothing}
    <div class="choices">
      <button class="button ${inWeChat ? "" : "primary"}" data-backup="file" ?disabled=${!held.length} @click=${save}>${page.t("backup.as_file")}</button>
      <button class="button ${inWeChat ? "primary" : ""}" data-backup="text" ?disabled=${!held.length} @click=${copy}>${page.t("backup.as_text")}</button>
    </div>
    ${copied ? html`<div class="notice ${copied > LONG_TEXT ? "" : "good"}" role="status" data-copied>${advice}</div>` : nothing}
  </section>`;
}

/** @param {Page} page */
function leftOutView(page) {
  return STORED.flatMap(({ store, kind }) =>
    store.foreign.map(
      (entry) => html`<div class="notice stack" data-kept=${entry.problem}>
        <span>${page.t(`backup.left_${entry.problem}`, { kind: page.t(`backup.kind_${kind}`) })}</span>
        ${keptButton(page, entry)}
      </div>`,
    ),
  );
}

/**
 * @param {Page} page
 * @param {Report} report
 */
function reportView(page, { refusal, lines }) {
  if (refusal) {
    return html`<div class="notice bad" data-restore-refused>${typed(refusal)} ${page.t("backup.unchanged")}</div>`;
  }
  if (!lines) return nothing;
  const hasSheets = lines.some(({ kind }) => kind === "sheets");
  return html`<div class="notice backup-report ${lines.some(({ bad }) => bad) ? "bad" : "good"}" data-restored>
    ${lines.map(({ kind, text }) => html`<div data-kind=${kind}><strong>${page.t(`backup.kind_${kind}`)}</strong>${typed(text)}</div>`)}
    ${hasSheets ? html`<a class="button" href=${page.url("sheet/")}>${page.t("backup.open_sheets")}</a>` : nothing}
  </div>`;
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {string} [pasted] From before a change of language.
 */
export function mount(root, page, pasted = "") {
  /** @type {State} */
  let state = { pasted, copied: 0, busy: false, report: {} };

  /** @param {Partial<State>} [fields] */
  function update(fields) {
    state = { ...state, ...fields };
    if (!root.isConnected) return;
    render(html`<div class="stack">${saveView(page, state, update)}${restoreView()}</div>`, root);
  }

  /** @param {File | string} given */
  async function take(given) {
    // It takes the place of a file that is still waiting for Python.
    abandon();
    update({ busy: true, report: {} });
    const report = await restore(page, given);
    const isDone = typeof given === "string" && report.lines?.every(({ bad }) => !bad);
    update({ busy: false, report, ...(isDone && { pasted: "" }) });
    root.querySelector("[data-report]")?.scrollIntoView({ block: "nearest" });
  }

  function restoreView() {
    const browse = () => root.querySelector("input")?.click();
    /** @param {{target: HTMLInputElement}} event */
    const chosen = ({ target }) => {
      if (target.files?.[0]) take(target.files[0]);
      target.value = "";
    };
    /** @param {{target: HTMLTextAreaElement}} event */
    const paste = ({ target }) => update({ pasted: target.value });
    const busy = status().phase === "idle" ? page.t("backup.busy") : pythonStatus(page);
    return html`<section class="panel stack">
      <h3>${page.t("backup.restore")}</h3>
      <span class="muted">${page.t("backup.restore_text")}</span>
      <button class="button" @click=${browse}>${page.t("backup.choose")}</button>
      <input type="file" hidden data-restore-file @change=${chosen}>
      <label class="tally-field"><span>${page.t("backup.paste")}</span>
        <textarea class="field" rows="2" spellcheck="false" data-restore-text .value=${state.pasted} @input=${paste}></textarea></label>
      <button class="button primary" data-restore ?hidden=${!state.pasted.trim()}
        @click=${() => take(state.pasted)}>${page.t("backup.from_text")}</button>
      <div role="status" data-report aria-busy=${state.busy}>${state.busy ? busy : reportView(page, state.report)}</div>
    </section>`;
  }

  const draw = () => update();
  const stops = [onStatus(draw), ...STORED.map(({ store }) => store.subscribe(draw))];
  draw();
  return () => {
    for (const stop of stops) stop();
    abandon();
    return state.pasted;
  };
}
