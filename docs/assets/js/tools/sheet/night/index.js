/** The ways into the standings and their picture, whose code is fetched when first needed. */

import { html } from "lit-html";
import { closeDialogs, toast } from "../../../ui/dialog.js";
import { once } from "../../../ui/once.js";
import { choose, readChoice } from "./choice.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk */
const notLoaded =
  ({ page }) =>
  () =>
    toast(page.t("common.load_failed"));

/** @param {Desk} desk */
function open(desk) {
  import("./standings.js").then(({ openStandings }) => openStandings(desk), notLoaded(desk));
}

/** @param {Desk} desk After a reload. */
export function reopenStandings(desk) {
  if (readChoice().open) open(desk);
}

/** @param {Desk} desk */
export function standingsButton(desk) {
  const tap = once(() => {
    closeDialogs();
    choose({ rules: desk.game.rules });
    open(desk);
  });
  return html`<button class="button" data-standings aria-haspopup="dialog" @click=${tap}>
    ${desk.page.icon("podium")}${desk.page.t("night.title")}</button>`;
}

/** @param {Desk} desk */
export function pictureButton(desk) {
  const tap = once(() => {
    import("./picture.js").then((code) => code.openSheetPicture(desk), notLoaded(desk));
  });
  return html`<button class="button" data-picture aria-haspopup="dialog" ?disabled=${desk.pending || !desk.scores}
    @click=${tap}>${desk.page.icon("image-outline")}${desk.page.t("night.picture")}</button>`;
}
