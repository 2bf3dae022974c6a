/** Choosing sheets by hand, among however many are stored. */

import { html, nothing, render } from "lit-html";
import { openDialog } from "../../../ui/dialog.js";
import { gameOf } from "../games.js";
import { newestFirst, tickView } from "../list/row.js";
import { matching } from "../list/search.js";
import { choose } from "./choice.js";

/** @import { Standings } from "./standings.js" */

const AT_A_TIME = 20;

/** @param {Standings} standings */
export function openPicker(standings) {
  const { desk, page } = standings;
  const body = document.createElement("div");
  const sheets = newestFirst(standings.stored);
  const chosen = new Set(standings.choice.chosen);
  let [found, length] = [sheets, AT_A_TIME];

  function keep() {
    choose({ chosen: [...chosen] });
    draw();
  }

  /** @param {{target: HTMLInputElement}} event */
  function search({ target }) {
    [found, length] = [matching(page, sheets, target.value), AT_A_TIME];
    draw();
  }

  function chooseAll() {
    for (const { id } of found) chosen.add(id);
    keep();
  }

  function chooseNone() {
    chosen.clear();
    keep();
  }

  function showMore() {
    length *= 2;
    draw();
  }

  function addUp() {
    const games = sheets
      .filter((sheet) => chosen.has(sheet.id) && gameOf(sheet))
      .map(({ rules }) => rules);
    const rules = games.find((each) => each === standings.choice.rules) ?? games[0];
    standings.choose(rules ? { range: "chosen", rules } : {});
  }

  function draw() {
    const count = sheets.filter(({ id }) => chosen.has(id)).length;
    const more = html`<button class="button quiet" data-more-sheets
      @click=${showMore}>${page.t("list.more", { count: found.length - length })}</button>`;
    const none = html`<span class="muted" role="status">${page.t("list.none")}</span>`;
    render(
      html`<div class="stack night" @change=${keep}>
        <input class="field" type="search" data-find-sheet autocomplete="off" aria-label=${page.t("common.search")}
          placeholder=${page.t("list.search")} @input=${search}>
        <div class="choices">
          <button class="button" data-choose-all ?disabled=${!found.length} @click=${chooseAll}>${page.t("list.all", { count: found.length })}</button>
          <button class="button" data-choose-none ?disabled=${!count} @click=${chooseNone}>${page.t("night.choose_none")}</button>
        </div>
        ${found.length ? found.slice(0, length).map((sheet) => tickView(desk, sheet, chosen)) : none}
        ${found.length > length ? more : nothing}
        <div class="choices sheet-selection">
          <button class="button primary" data-add-up ?disabled=${!count} @click=${() => dialog.close()}>${page.t("night.add_up", { count })}</button>
        </div>
      </div>`,
      body,
    );
  }

  draw();
  const dialog = openDialog(page, page.t("night.choose"), body);
  dialog.classList.add("sheet-list");
  dialog.addEventListener("close", addUp);
}
