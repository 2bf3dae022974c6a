/** Nanhu random-team Guandan on the score sheet. */

import { seatingFields, setUp, setUpForm } from "../table/players.js";
import { isRound, listOf, namesIn, rename, winners } from "../table/rounds.js";
import { score } from "../table/scores.js";
import { rankingOf } from "../table/standings.js";
import { roundForm } from "./form.js";
import { roundLine } from "./line.js";
import { draftOf, fromLink } from "./rounds.js";
import { PAYS, standings } from "./standings.js";

/** @param {any} sheet */
function ownFields(sheet) {
  const bombs = listOf(sheet.draft?.bombs).filter((bomb) => typeof bomb !== "object");
  return { ...seatingFields(sheet), stones: sheet.stones === true, draft: { bombs } };
}

/** @type {import("../games.js").Game} */
export const nanhu = {
  rules: "nanhu",
  setUpForm,
  setUp(page, form) {
    const seating = setUp(page, form);
    return typeof seating === "string" ? seating : { ...seating, stones: false };
  },
  ownFields,
  isRound,
  namesIn,
  winners,
  rename,
  score,
  roundForm,
  draftOf,
  roundLine,
  standings,
  ranking: (desk) => rankingOf(desk, PAYS),
  fromLink,
};
