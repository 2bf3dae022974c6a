/** A match of standard Guandan on the score sheet. */

import { clockOf } from "./clock.js";
import { roundForm } from "./form.js";
import { setUp, setUpForm } from "./players.js";
import { ranking } from "./ranking.js";
import { draftOf, fromLink, isRound, namesOf } from "./rounds.js";
import { score } from "./scores.js";
import { roundLine, standings } from "./standings.js";
import { limitsOf } from "./terms.js";

/** @type {import("../games.js").Game} */
export const standard = {
  rules: "standard",
  setUpForm,
  setUp,
  ownFields: (sheet) => ({ draft: {}, limits: limitsOf(sheet), clock: clockOf(sheet) }),
  isRound,
  // A round names a side, never a player.
  namesIn: () => [],
  winners: (sheet, round) => namesOf(sheet, round.winner),
  rename: (sheet) => sheet,
  score,
  level: (scores) => (scores.result ? undefined : scores.level),
  roundForm,
  draftOf,
  roundLine,
  standings,
  ranking,
  fromLink,
};
