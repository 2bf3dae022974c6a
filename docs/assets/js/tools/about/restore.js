/** Adds a backup, a progress file or exported sheets to what this browser holds. */

import { html } from "lit-html";
import { askToPersist } from "../../offline/install.js";
import { openDialog } from "../../ui/dialog.js";
import { keptButton } from "../../ui/kept.js";
import { libraryStore } from "../sheet/library.js";
import { chatWords, linksIn } from "../sheet/share/fragment.js";
import { sheetsOfFile, sheetsOfLink, sheetsOfText } from "../sheet/share/reading.js";
import { receiveSheets } from "../sheet/share/receive.js";
import { same } from "../values.js";
import { readBackup } from "./backup.js";
import { fromFile, LARGEST } from "./text.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Store } from "../../storage.js"
 * @import { Backup, Piece } from "./backup.js"
 * @typedef {object} Report
 * @property {string} [refusal] Why nothing was changed.
 * @property {{kind: string, text: string, bad: boolean}[]} [lines]
 */

/** What became of a part, worst first. Each names the label `backup.was_<outcome>`. */
const TROUBLES = ["full", "blocked", "unreadable", "newer", "damaged", "too_new"];
const OUTCOMES = [...TROUBLES, "clashed", "restored", "same"];

/**
 * @param {Page} page
 * @param {File | string} given
 * @returns {Promise<Backup | string>} Or what is wrong.
 */
async function open(page, given) {
  const refusal = (/** @type {string} */ fault) => page.t(`backup.refused_${fault}`);
  const isText = typeof given === "string";
  if (!isText && given.size > LARGEST) return refusal("too_big");
  const text = isText ? given : await fromFile(given).catch(() => null);
  if (text === null) return page.t("sheet.file_unread");
  if (!text.trim()) return refusal("empty");
  const backup = await readBackup(text);
  // Bytes that are not Unicode do no harm around a backup, but must not reach a name.
  const mayBeGarbled = !isText && text.includes("\ufffd");
  if (backup && "fault" in backup) {
    return refusal(mayBeGarbled && backup.fault === "damaged" ? "encoding" : backup.fault);
  }
  if (mayBeGarbled && JSON.stringify(backup).includes("\ufffd")) return refusal("encoding");
  if (backup) return backup;
  const links = linksIn(chatWords(text));
  const readings = links.length
    ? await Promise.all(links.map((link) => sheetsOfLink(page, link)))
    : [await (isText ? sheetsOfText(page, text) : sheetsOfFile(page, given))];
  const problem = readings.find((reading) => reading.problem)?.problem;
  if (problem) return page.t("backup.refused_other", { problem });
  return { sheets: readings.flatMap(({ sheets }) => sheets ?? []), pieces: [] };
}

/**
 * Offers to clear the way, where what is stored cannot be read. What is newer is never touched.
 * @param {Page} page
 * @param {Store<any>} store
 * @param {string} kind
 */
async function offerToReplace(page, store, kind) {
  for (const entry of store.foreign.filter(({ problem }) => problem === "unreadable")) {
    const { text } = entry;
    const replace = () => {
      entry.read();
      if (entry.text === text) entry.remove();
      dialog.close();
    };
    const question = html`<div class="stack" data-damaged=${kind}>
      <span>${page.t("backup.replace_text", { kind: page.t(`backup.kind_${kind}`) })}</span>
      ${keptButton(page, entry)}
      <div class="choices">
        <button class="button" data-leave @click=${() => dialog.close()}>${page.t("backup.leave")}</button>
        <button class="button primary" data-replace @click=${replace}>${page.t("backup.replace")}</button>
      </div>
    </div>`;
    const dialog = openDialog(page, page.t("backup.replace_title"), question);
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
  }
}

/**
 * @param {Page} page
 * @param {Piece} piece
 * @returns {Promise<string>} One of the outcomes.
 */
async function restorePiece(page, { part, data, problem }) {
  if (problem) return problem === "newer" ? "too_new" : "damaged";
  const { store, kind, merge = () => data, clashed, save } = part;
  await offerToReplace(page, store, kind);
  const [foreign] = store.foreign;
  if (foreign?.problem) return foreign.problem;
  const before = store.read();
  if (save) save(data);
  else store.update((ours) => merge(ours, data));
  if (store.problem) return store.problem;
  if (clashed?.(store.read(), data)) return "clashed";
  return same(before, store.read()) ? "same" : "restored";
}

/**
 * @param {Page} page
 * @param {File | string} given
 * @returns {Promise<Report>}
 */
export async function restore(page, given) {
  const backup = await open(page, given);
  if (typeof backup === "string") return { refusal: backup };
  /** @type {Map<string, string[]>} */
  const outcomes = new Map(backup.unknown ? [["other", ["too_new"]]] : []);
  // The small parts go first, in case the sheets leave no room.
  for (const piece of backup.pieces) {
    const { kind } = piece.part;
    outcomes.set(kind, [...(outcomes.get(kind) ?? []), await restorePiece(page, piece)]);
  }
  const lines = [...outcomes].map(([kind, all]) => {
    const worst = OUTCOMES.find((outcome) => all.includes(outcome)) ?? "";
    return { kind, text: page.t(`backup.was_${worst}`), bad: TROUBLES.includes(worst) };
  });
  if (backup.sheets.length) {
    await offerToReplace(page, libraryStore, "sheets");
    const { message } = await receiveSheets(page, backup.sheets);
    const { problem } = libraryStore;
    const text = problem ? page.t(`backup.was_${problem}`) : message;
    lines.unshift({ kind: "sheets", text, bad: !!problem });
  }
  askToPersist();
  return lines.length ? { lines } : { refusal: page.t("backup.refused_empty") };
}
