/** Starting a sheet. */

import { html, render } from "lit-html";
import { onHouse } from "../../house.js";
import { openDialog } from "../../ui/dialog.js";
import { GAMES } from "./games.js";
import { setUpHouseView } from "./house.js";
import { formView, namesProblem, textField, tidy } from "./parts.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Game } from "./games.js"
 */

export const LONGEST_TITLE = 40;

/** @type {WeakMap<Desk, Game>} The game picked in the set-up form, until the page is left. */
const picked = new WeakMap();

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 */
export function setUpView(desk, redraw = desk.refresh) {
  const { page } = desk;
  const game = picked.get(desk) ?? desk.game;
  /** @param {Game} other */
  const choice = (other) => {
    const pick = () => {
      picked.set(desk, other);
      redraw();
    };
    return html`<button type="button" class="button" data-game=${other.rules} aria-pressed=${other === game}
      @click=${pick}>${page.t(`games.${other.rules}`)}</button>`;
  };
  const fields = html`<div class="choices">${GAMES.map(choice)}</div>
    ${game.setUpForm(page, desk.sheet.rules === game.rules ? desk.sheet : undefined)}
    ${textField(page.t("sheet.title"), "title", desk.nextTitle, LONGEST_TITLE)}
    ${setUpHouseView(desk, game.rules)}`;
  return formView(fields, page.t("sheet.start"), async (form) => {
    const own = game.setUp(page, form);
    if (typeof own === "string") return own;
    const problem = await namesProblem(page, own.players);
    if (problem) return problem;
    picked.delete(desk);
    desk.startSheet(game.rules, own, tidy(form.get("title")));
    return undefined;
  });
}

/** @param {Desk} desk */
export function openSetUp(desk) {
  picked.delete(desk);
  const body = document.createElement("div");
  const draw = () => void render(setUpView(desk, draw), body);
  draw();
  openDialog(desk.page, desk.page.t("sheet.new_sheet"), body).addEventListener(
    "close",
    onHouse(draw),
  );
}
