/** The Import dialog: any number of files, or pasted text or links. */

import { html, render } from "lit-html";
import { closeLayers } from "../../../layers.js";
import { abandon, onStatus, status } from "../../../python/client.js";
import { openDialog } from "../../../ui/dialog.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { formView, tidy, typed } from "../parts.js";
import { LONGEST_TITLE } from "../set-up.js";
import { chatWords, linksIn } from "./fragment.js";
import { readLink } from "./link.js";
import { sheetsOfFile, sheetsOfLink, sheetsOfText } from "./reading.js";
import { receiveSheets } from "./receive.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Reading } from "./reading.js"
 * @typedef {{name: string, title?: string, read: () => Promise<Reading>}} Source
 */

/** A link that has lost its whole fragment. */
const BARE_LINK = /https?:\/\/\S{1,200}\/sheet\//;

/** @param {File} file */
const titleOf = ({ name }) =>
  [...tidy(name.replace(/\.\w{1,5}$/, ""))].slice(0, LONGEST_TITLE).join("");

/**
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<Source[] | string | undefined>} Or what is wrong. Nothing, once it is on show.
 */
async function pastedSources(page, text) {
  const words = chatWords(text);
  const links = linksIn(words);
  if (!links.length) {
    return BARE_LINK.test(words)
      ? page.t("share.link_cut")
      : [{ name: "", read: () => sheetsOfText(page, text) }];
  }
  if (links.length > 1) {
    return links.map((link, index) => ({
      name: page.t("share.link_number", { number: index + 1 }),
      read: () => sheetsOfLink(page, link),
    }));
  }
  const read = await readLink(links[0]);
  if ("fault" in read) return page.t(`share.link_${read.fault}`);
  await closeLayers();
  location.hash = links[0].fragment;
  return undefined;
}

/**
 * Takes in what can be read. One bad file does not hold up the others.
 * @param {Desk} desk
 * @param {Source[]} sources
 * @param {() => boolean} isWanted
 * @returns {Promise<string | undefined>} What is wrong, if nothing could be read.
 */
async function importFrom(desk, sources, isWanted) {
  const { page } = desk;
  const found = [];
  /** @type {string[]} */
  const problems = [];
  for (const { name, title = "", read } of sources) {
    const { sheets, problem } = await read();
    if (!isWanted()) return undefined;
    if (sheets) found.push(...sheets.map((sheet) => ({ sheet, title })));
    else
      problems.push(sources.length > 1 ? page.t("share.problem_in", { name, problem }) : problem);
  }
  if (!found.length) return problems.join("\n");
  await closeLayers();
  const sheets = found.map(({ sheet }) => sheet);
  const receipt = await receiveSheets(
    page,
    sheets,
    found.map(({ title }) => title),
  );
  desk.received(receipt);
  if (!problems.length) return undefined;
  const report = html`<div class="stack share-report" data-import-report>
    <div class="notice good">${typed(receipt.message)}</div>
    ${problems.map((problem) => html`<div class="notice bad">${typed(problem)}</div>`)}
  </div>`;
  return void openDialog(page, page.t("share.partly"), report);
}

/** @param {Desk} desk */
export function openImport(desk) {
  const { page } = desk;
  const engine = document.createElement("div");
  const fields = html`<span class="muted">${page.t("share.import_text")}</span>
    <label class="tally-field"><span>${page.t("share.import_file")}</span><input class="field" type="file" name="file" multiple></label>
    <label class="tally-field"><span>${page.t("share.import_paste")}</span><textarea class="field" name="text" rows="4"></textarea></label>
    ${engine}`;
  let attempts = 0;
  /** @param {FormData} form */
  async function submit(form) {
    const files = /** @type {File[]} */ (form.getAll("file")).filter(({ name }) => name);
    const text = String(form.get("text")).trim();
    if (!files.length === !text) return page.t("share.import_one");
    // It takes the place of one that is still waiting, so that a file is never handled twice.
    const attempt = ++attempts;
    abandon();
    const sources = text
      ? await pastedSources(page, text)
      : files.map((file) => ({
          name: file.name,
          title: titleOf(file),
          read: () => sheetsOfFile(page, file),
        }));
    if (!Array.isArray(sources)) return sources;
    const problem = await importFrom(desk, sources, () => attempt === attempts && dialog.open);
    // Any answer from an attempt that was overtaken would close the dialog on the new one.
    return attempt === attempts ? problem : new Promise(() => {});
  }
  const title = page.t("sheet.import");
  const unsubscribe = onStatus(({ lost }) => {
    render(pythonStatus(page), engine);
    if (lost) engine.scrollIntoView({ block: "nearest" });
  });
  render(pythonStatus(page), engine);
  const dialog = openDialog(
    page,
    title,
    html`<div class="share-report">${formView(fields, title, submit)}</div>`,
  );
  dialog.addEventListener("close", () => {
    unsubscribe();
    // What a pasted link or another dialog asks next must not be forgotten too.
    if (status().lost) abandon();
  });
}
