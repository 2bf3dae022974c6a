/** Links that add to a sheet, such as `?bomb=6`. Each adds once: Back and a second tap only ask. */

import { html, nothing } from "lit-html";
import { showGame } from "../../game.js";
import { setQuery } from "../../router.js";
import { toast } from "../../ui/dialog.js";
import { holdsBomb } from "../score/bomb-link.js";
import { gameOfLink } from "./games.js";
import { inUse } from "./tab.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Desk } from "./desk.js"
 */

/** @param {URLSearchParams} link */
export const kindOfLink = (link) => ["void", "foul", "bomb"].find((field) => link.has(field));

/**
 * Switches to a link's game, and takes the link out of the address.
 * @param {Page} page
 * @param {URLSearchParams} link
 */
export function followLink(page, link) {
  if (!kindOfLink(link) && !link.has("rules")) return;
  const game = gameOfLink(link);
  if (game) showGame({ rules: game.rules });
  else toast(page.t("sheet.bad_link"));
  setQuery(new URLSearchParams());
}

/**
 * Adds a link's entry to the sheet on show, or leaves it in `desk.held` or `desk.repeated`.
 * @param {Desk} desk
 * @param {URLSearchParams} link
 */
export function useLink(desk, link) {
  if (!kindOfLink(link) || gameOfLink(link) !== desk.game) return;
  // The checker's button has named the sheet that its bomb goes to.
  const named = link.has("bomb") && desk.sheet.id === desk.shownBefore;
  if (!desk.hasSheet || !(named || inUse()(desk.sheet))) desk.held = link;
  else if (isRepeat(desk, link)) desk.repeated = link;
  else return addFromLink(desk, link);
  desk.refresh();
}

/**
 * Says that a link found no sheet in use, and asks before it adds to any other.
 * @param {Desk} desk
 */
export function heldLinkView(desk) {
  const { page, held } = desk;
  if (!held || gameOfLink(held) !== desk.game) return nothing;
  const kind = kindOfLink(held);
  const drop = () => {
    desk.held = null;
    desk.refresh();
  };
  const add = () => {
    drop();
    addFromLink(desk, held);
  };
  const answers = html`<div class="row"><button class="button" data-add-held @click=${add}>${page.t("sheet.held_add")}</button>
    <button class="button quiet" data-drop-held aria-label=${page.t("common.close")} @click=${drop}>${page.icon("close")}</button></div>`;
  return html`<div class="notice tally-offer" role="status" data-held=${kind}>
    <span>${page.t(`sheet.held_${kind}`)} ${desk.hasSheet ? nothing : page.t("sheet.held_no_sheet")}</span>
    ${desk.hasSheet ? answers : nothing}
  </div>`;
}

/**
 * @param {Desk} desk
 * @param {URLSearchParams} link
 */
export function addFromLink(desk, link) {
  if (link.has("void")) return desk.addRound({ void: true });
  const { draft } = desk.sheet;
  const fields = desk.game.fromLink?.(desk.page, link, draft);
  if (!fields) return toast(desk.page.t("sheet.bad_link"));
  if (fields.bombs) toast(desk.page.t("score.bomb_added"));
  // A foul that is being entered keeps the side tapped so far.
  desk.changeDraft(fields.foul && draft.foul ? { note: fields.note || draft.note } : fields);
}

/**
 * Whether the link's entry is in the round in play, or was saved with nothing tapped since.
 * @param {Desk} desk
 * @param {URLSearchParams} link
 */
function isRepeat({ sheet, undoable }, link) {
  const kind = kindOfLink(link) ?? "";
  if (kind !== "bomb") return !Object.keys(sheet.draft).length && !!sheet.rounds.at(-1)?.[kind];
  const saved = undoable?.label === "add" ? undoable.steps[1]?.from : null;
  return holdsBomb(sheet.draft, link) || holdsBomb(saved ?? {}, link);
}
