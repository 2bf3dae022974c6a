/** Starting a sheet. */

import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { onHouse } from "../../house.js";
import { offerBack, openDialog } from "../../ui/dialog.js";
import { GAMES, gameOf } from "./games.js";
import { setUpHouseView } from "./house.js";
import { forgetForm, keep, keepEntries, keptForm, restoreEntries } from "./kept-form.js";
import { withNameChips } from "./names.js";
import { formView, namesProblem, textField, tidy } from "./parts.js";
import { seatingOf } from "./table/players.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Game, Sheet } from "./games.js"
 */

export const LONGEST_TITLE = 40;

/** @param {Sheet} sheet */
const stillThere = (sheet) => seatingOf(sheet).here;

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 */
export function setUpView(desk, redraw = desk.refresh) {
  const { page, sheet, nextTitle } = desk;
  const { names, rules = "", instead_of } = keptForm();
  // A game chosen since, on another page, wins.
  const game = (instead_of === desk.game.rules && gameOf({ rules })) || desk.game;
  /** @param {Game} other */
  const choice = (other) => {
    const pick = () => {
      keep({ rules: other.rules, instead_of: desk.game.rules });
      redraw();
    };
    return html`<button type="button" class="button" data-game=${other.rules} aria-pressed=${other === game}
      @click=${pick}>${page.t(`games.${other.rules}`)}</button>`;
  };
  const previous = /** @type {Sheet} */ ({
    ...(sheet.rules === game.rules ? sheet : {}),
    players: names,
  });
  const drawn = (/** @type {Element | undefined} */ form) =>
    form && queueMicrotask(() => restoreEntries(form));
  const entered = (/** @type {{currentTarget: Element}} */ event) =>
    keepEntries(event.currentTarget);
  const fields = html`<div class="stack tally-set-up" ${ref(drawn)} @input=${entered} @change=${entered}>
    <div class="choices">${GAMES.map(choice)}</div>
    ${whoPlaysView(desk, redraw)}
    ${withNameChips(desk, game.setUpForm(page, previous))}
    ${textField(page.t("sheet.title"), "title", nextTitle, LONGEST_TITLE)}
    ${setUpHouseView(desk, game.rules)}
  </div>`;
  return formView(fields, page.t("sheet.start"), async (form) => {
    const own = game.setUp(page, form);
    if (typeof own === "string") return own;
    const problem = await namesProblem(page, own.players);
    if (problem) return problem;
    forgetForm();
    const title = tidy(form.get("title"));
    // Another tab may have taken the number meanwhile.
    desk.startSheet(game.rules, own, title === nextTitle ? "" : title);
    return undefined;
  });
}

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 */
function whoPlaysView({ page, sheet, hasSheet }, redraw) {
  /** @param {string[]} names */
  const seat = (names) => {
    keep({ names });
    redraw();
  };
  const again = () => {
    const { names } = keptForm();
    const lost = names.filter((name) => name && !stillThere(sheet).includes(name));
    seat(stillThere(sheet));
    if (lost.length) offerBack(page, lost.join(" · "), () => seat(names));
  };
  const button = html`<button type="button" class="button quiet" data-same-players @click=${again}>${page.t("sheet.same_players")}</button>`;
  return html`<div class="tally-bar tally-who"><b>${page.t("sheet.ask_players")}</b>${hasSheet ? button : nothing}</div>`;
}

/** @param {Desk} desk */
export function openSetUp(desk) {
  const body = document.createElement("div");
  const draw = () => void render(setUpView(desk, draw), body);
  draw();
  const stop = onHouse(draw);
  openDialog(desk.page, desk.page.t("sheet.new_sheet"), body).addEventListener("close", () => {
    stop();
    desk.refresh();
  });
}

/**
 * The set-up form, filled in from the sheet on show.
 * @param {Desk} desk
 */
export function openNewEvening(desk) {
  keep({ names: stillThere(desk.sheet), rules: desk.sheet.rules });
  openSetUp(desk);
}
