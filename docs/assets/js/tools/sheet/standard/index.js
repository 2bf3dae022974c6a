/** A match of standard Guandan on the score sheet. */

import { roundForm } from "./form.js";
import { setUp, setUpForm } from "./players.js";
import { draftOf, fromLink, isRound, namesOf } from "./rounds.js";
import { score } from "./scores.js";
import { roundLine, standings, standingsText } from "./standings.js";
import { totals } from "./totals.js";

/** @type {import("../games.js").Game} */
export const standard = {
  rules: "standard",
  setUpForm,
  setUp,
  ownFields: () => ({ draft: {} }),
  isRound,
  // A round names a side, never a player.
  namesIn: () => [],
  winners: (sheet, round) => namesOf(sheet, round.winner),
  rename: (sheet) => sheet,
  score,
  level: (scores) => (scores.match_won ? undefined : scores.level),
  roundForm,
  draftOf,
  roundLine,
  standings,
  standingsText,
  totals,
  fromLink,
};
