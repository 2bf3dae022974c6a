/** The buttons by the hand: its tools, and the move that is due. */

import { html, nothing } from "lit-html";
import { offerBack } from "../../ui/dialog.js";
import { onwardButtons } from "./result.js";

/**
 * @import { Result } from "./replies.js"
 * @import { Session } from "./session.js"
 */

/**
 * @param {Session} session
 * @param {Result | null | undefined} result
 */
export function buttonsView(session, result) {
  const { page, table, selected, question, busy } = session;
  /**
   * @param {string} name Of its label.
   * @param {string} icon
   * @param {boolean} on
   * @param {() => unknown} act
   */
  const tool = (name, icon, on, act) =>
    html`<button class="button quiet" data-do=${name} ?data-undo=${name === "undo"} ?data-hint=${name === "hint"}
      ?disabled=${!on} @click=${act}>${page.icon(icon)}${page.t(`play.${name}`)}</button>`;
  const undo = tool("undo", "undo", session.canUndo, () => session.undo());
  if (result)
    return html`<div class="playing-buttons"><div>${undo}</div><div>${onwardButtons(session, result)}</div></div>`;

  const free = Boolean(table) && !question && !busy;
  const arrange = selected.isArranged
    ? tool("by_rank", "sort-numeric-descending", free, () => regroup(session, []))
    : tool("arrange", "cards", free, () => arrangeHand(session));
  const group = selected.picksInGroup
    ? tool("ungroup", "link-variant-off", free, () => session.repick(() => selected.ungroup()))
    : tool("group", "link-variant", free && selected.picked.size > 1, () =>
        session.repick(() => selected.group()),
      );
  const hint = tool("hint", "lightbulb-on-outline", session.learnersTurn, () => session.hint());
  return html`<div class="playing-buttons"><div>${undo}${arrange}${group}${hint}</div><div>${movesView(session)}</div></div>`;
}

/** @param {Session} session */
function movesView(session) {
  const { page, table, note } = session;
  const off = !session.learnersTurn;
  const stuck = table?.to_beat !== null && !table?.can_beat;
  const passing = !off && !table?.step && (stuck || note?.type === "hint_pass");
  const pass = html`<button class="button ${passing ? "primary" : ""}" data-pass ?disabled=${off}
    @click=${() => session.pass()}>${page.t("play.pass")}</button>`;
  return html`${table?.step ? nothing : pass}
    <button class="button ${passing || off ? "" : "primary"}" data-play ?disabled=${off}
      @click=${() => session.play()}>${table?.step?.button[page.lang] ?? page.t("play.play")}</button>`;
}

/** @param {Session} session */
async function arrangeHand(session) {
  const { seed } = session.round;
  const groups = await session.arrange();
  if (groups && seed === session.round.seed) regroup(session, groups);
}

/**
 * @param {Session} session
 * @param {string[][]} groups
 */
function regroup(session, groups) {
  const { page, selected } = session;
  const putBack = selected.arrange(groups);
  session.draw();
  if (!putBack) return;
  offerBack(page, page.t("play.own_groups"), () => {
    putBack();
    session.draw();
  });
}
