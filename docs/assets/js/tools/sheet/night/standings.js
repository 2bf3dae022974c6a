/** The standings over several sheets: the dialog's state, and what can be done in it. */

import { render } from "lit-html";
import { onStatus } from "../../../python/client.js";
import { openDialog } from "../../../ui/dialog.js";
import { same } from "../../values.js";
import { GAMES } from "../games.js";
import { onOtherTab, readLibrary } from "../library.js";
import { choose, inRange, readChoice } from "./choice.js";
import { club } from "./club.js";
import { count } from "./count.js";
import { standingsView } from "./view.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 * @import { Choice } from "./choice.js"
 * @import { Counted, Refused } from "./count.js"
 */

export class Standings {
  choice = readChoice();
  /** @type {Sheet[]} All that are not deleted. */
  stored = [];
  /** @type {Sheet[]} In the range, of any game. */
  ranged = [];
  /** @type {Sheet[]} Those of them that the engine is asked about. */
  sheets = [];
  /** @type {Sheet[]} */
  leftOut = [];
  /** @type {Counted | Refused | null} Null while the engine has not answered. */
  result = null;
  body = document.createElement("div");
  /** @type {{sheets: Sheet[], joined: string[][]} | null} */
  #asked = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.page = desk.page;
  }

  refresh = () => {
    this.choice = readChoice();
    const { rules, left_out } = this.choice;
    this.stored = readLibrary().sheets.filter((sheet) => !sheet.deleted);
    this.ranged = inRange(this.stored, this.choice);
    const own = this.ranged.filter((sheet) => sheet.rules === rules);
    this.sheets = own.filter(({ id }) => !left_out.includes(id));
    this.leftOut = own.filter(({ id }) => left_out.includes(id));
    this.#count();
    render(standingsView(this), this.body);
  };

  /** @param {Partial<Choice>} fields */
  choose(fields) {
    choose(fields);
    this.refresh();
  }

  /** @param {Sheet} sheet */
  openSheet({ id }) {
    this.body.closest("dialog")?.close();
    this.desk.show(id);
    scrollTo(0, 0);
  }

  async #count() {
    const [sheets, { joined }, old] = [this.sheets, club.read(), this.#asked];
    const sameSheets =
      old?.sheets.length === sheets.length && sheets.every((sheet, n) => sheet === old.sheets[n]);
    if (sameSheets && same(old.joined, joined)) return;
    const asked = { sheets, joined };
    this.#asked = asked;
    this.result = null;
    if (!sheets.length) return;
    const result = await count(sheets, joined);
    if (asked !== this.#asked) return;
    this.result = result;
    this.refresh();
  }
}

/** @param {Desk} desk */
export function openStandings(desk) {
  const isKnown = GAMES.some(({ rules }) => rules === readChoice().rules);
  const standings = new Standings(desk);
  standings.choose({ open: true, ...(isKnown ? {} : { rules: desk.game.rules }) });
  const { refresh, body, page } = standings;
  const stops = [onStatus(refresh), onOtherTab(refresh), club.subscribe(refresh)];
  document.addEventListener("visibilitychange", refresh);
  const dialog = openDialog(page, page.t("night.title"), body);
  dialog.classList.add("sheet-list");
  dialog.addEventListener("close", () => {
    document.removeEventListener("visibilitychange", refresh);
    for (const stop of stops) stop();
    choose({ open: false });
  });
}
