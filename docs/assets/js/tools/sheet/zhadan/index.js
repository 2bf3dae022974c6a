/** Liuyang Zhadan on the score sheet. */

import { html } from "lit-html";
import { lineView } from "../table/line.js";
import { seatingFields, setUp, setUpForm } from "../table/players.js";
import { isRound, namesIn, rename, winners } from "../table/rounds.js";
import { score } from "../table/scores.js";
import { rankingOf, rankingView } from "../table/standings.js";
import { roundForm } from "./form.js";
import { changesView } from "./preview.js";
import { draftOf, soloOf } from "./rounds.js";
import { readStakes, stakesFields, stakesOf } from "./stakes.js";

const PAYS = "zhadan_sheet.pays";

/**
 * A file without the page's own fields goes on at the amounts of its last round.
 * @param {any} sheet
 */
function ownFields(sheet) {
  const played = sheet.rounds.filter((/** @type {any} */ round) => round.ending).at(-1);
  const { per_chip, amounts } = sheet.amounts ? sheet : (played ?? {});
  return { ...seatingFields(sheet), per_chip, amounts, draft: {} };
}

/** @type {import("../games.js").Game} */
export const zhadan = {
  rules: "zhadan",
  setUpForm: (page, previous) =>
    html`${setUpForm(page, previous)}${stakesFields(page, stakesOf(page, previous))}`,
  setUp(page, form) {
    const seating = setUp(page, form);
    return typeof seating === "string" ? seating : { ...seating, ...readStakes(page, form) };
  },
  ownFields,
  isRound,
  namesIn,
  winners,
  rename,
  score,
  roundForm,
  draftOf,
  roundLine: (desk, round, index) =>
    lineView(desk, round, index, (changes) => {
      const solo = soloOf(round);
      const ending = desk.page.t(`zhadan_sheet.${solo ? `solo_${solo}` : round.ending}`);
      return html`${changesView(round, changes)}<small>${ending}</small>`;
    }),
  standings: (desk) => rankingView(desk, PAYS),
  ranking: (desk) => rankingOf(desk, PAYS),
};
