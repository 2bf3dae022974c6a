/** The ways into the standings and their picture, whose code is fetched when first needed. */

import { html } from "lit-html";
import { closeDialogs, toast } from "../../../ui/dialog.js";
import { choose, readChoice } from "./choice.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Promise<(desk: Desk) => void>} opener
 */
function openOnceLoaded(desk, opener) {
  // Meanwhile, the page may have been left or the button tapped again.
  const isWanted = () =>
    document.querySelector(".tally") && !document.querySelector("dialog[open]");
  opener.then(
    (open) => isWanted() && open(desk),
    () => toast(desk.page.t("common.load_failed")),
  );
}

const loadStandings = async () => (await import("./standings.js")).openStandings;
const loadPicture = async () => (await import("./picture.js")).openSheetPicture;

/** @param {Desk} desk After a reload, unless the address brings a sheet. */
export function reopenStandings(desk) {
  if (!readChoice().open) return;
  if (location.hash) choose({ open: false });
  else openOnceLoaded(desk, loadStandings());
}

/** @param {Desk} desk */
export function standingsButton(desk) {
  const tap = () => {
    closeDialogs();
    const { rules } = desk.game;
    if (readChoice().instead_of !== rules) choose({ rules, instead_of: rules });
    openOnceLoaded(desk, loadStandings());
  };
  return html`<button class="button" data-standings aria-haspopup="dialog" @click=${tap}>
    ${desk.page.icon("podium")}${desk.page.t("night.title")}</button>`;
}

/** @param {Desk} desk */
export function pictureButton(desk) {
  const tap = () => openOnceLoaded(desk, loadPicture());
  return html`<button class="button" data-picture aria-haspopup="dialog" ?disabled=${desk.pending || !desk.scores}
    @click=${tap}>${desk.page.icon("image-outline")}${desk.page.t("night.picture")}</button>`;
}
