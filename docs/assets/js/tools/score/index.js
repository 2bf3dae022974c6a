/** The score calculator: what does this round pay? */

import { render } from "lit-html";
import { DEFAULT } from "../../game.js";
import { flat, houseText } from "../../house.js";
import { followHouse, houseOfLink, stillInForce } from "../../in-force.js";
import { latest, onStatus, startAfter } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { askToTake } from "../../ui/in-force.js";
import { scoreLookUp } from "./answers.js";
import { holdsBomb, withBomb } from "./bomb-link.js";
import {
  keepRound,
  linksRound,
  NEW_ROUND,
  numberOrText,
  openRound,
  toQuery,
  toRequest,
} from "./state.js";
import { calculatorView } from "./view.js";

/**
 * @import { Fault, InForce } from "../../in-force.js"
 * @import { Page } from "../../page.js"
 * @import { Reply } from "./answers.js"
 * @import { Round } from "./state.js"
 *
 * @typedef {object} Calculator
 * @property {Page} page
 * @property {InForce} game
 * @property {Fault} [fault] The link's house rules cannot be followed.
 * @property {(game: InForce) => void} changeGame
 * @property {Round} round
 * @property {Reply | null} reply Null until the round is complete and answered.
 * @property {Round} [cleared] The round that "Next round" has just taken away.
 * @property {boolean} [repeated] The link's bomb was in the round already.
 * @property {(round: Round, news?: {cleared?: Round, repeated?: boolean}) => void} enter
 * @property {() => void} addLinkedBomb
 * @property {() => void} clear
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  const lookUp = scoreLookUp(page.data);
  const ask = latest();
  const link = new URLSearchParams(location.search);
  const bomb = link.get("bomb");
  const scored = { ...DEFAULT, rules: page.data.scoring.rules };
  const { game, fault, offer } = houseOfLink(page, link, scored, linksRound(link));
  /** @type {InForce} What "Bring it back" restores with the round. */
  let clearedUnder = game;

  /** @type {Calculator} */
  const calculator = {
    page,
    game,
    fault,
    round: openRound(link),
    reply: null,
    enter(round, { cleared, repeated } = {}) {
      const query = toQuery(round);
      const before = round === calculator.cleared ? clearedUnder : calculator.game;
      const game = stillInForce(before, linksRound(query));
      Object.assign(calculator, { round, game, cleared, repeated, fault: undefined });
      keepRound(round);
      if (linksRound(query) && houseText(game.house)) query.set("house", houseText(game.house));
      setQuery(query);
      score();
    },
    changeGame(game) {
      calculator.game = clearedUnder = game;
      calculator.enter(calculator.round, { cleared: calculator.cleared });
    },
    addLinkedBomb() {
      const { round } = calculator;
      calculator.enter({ ...round, ...withBomb(round, numberOrText(bomb ?? ""), link) });
    },
    clear() {
      const { round, cleared } = calculator;
      if (!cleared) clearedUnder = calculator.game;
      calculator.enter(NEW_ROUND, { cleared: `${toQuery(round)}` ? round : cleared });
    },
  };

  async function score() {
    const { round, game } = calculator;
    const request = calculator.fault ? null : toRequest(round);
    const inForce = flat(game.house).map(([key]) => key);
    // Python starts before the bomb that needs it is tapped.
    if (inForce.some((key) => key in page.data.score_answers.house)) startAfter(Promise.resolve());
    calculator.reply = request && lookUp(request, inForce);
    const asked = request && !calculator.reply && ask({ ...request, house: game.house });
    draw();
    if (!asked) return;
    const reply = await asked;
    if (calculator.round !== round || calculator.game !== game) return;
    calculator.reply = reply;
    draw();
  }

  const draw = () => render(calculatorView(calculator), root);

  const repeated = holdsBomb(calculator.round, link);
  if (offer) askToTake(page, game, offer, calculator.changeGame);
  // An address that awaits the reader's word stays as it is, so that a reload asks again.
  if (fault) score();
  else if (bomb && !repeated) calculator.addLinkedBomb();
  else if (offer) score();
  else calculator.enter(calculator.round, { repeated });
  const subscriptions = [onStatus(draw), followHouse(() => calculator.game, calculator.changeGame)];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
