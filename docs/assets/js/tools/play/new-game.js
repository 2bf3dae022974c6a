/** Chooses the game and how it starts, in a dialog that also shows the record in that game. */

import { html, nothing, render } from "lit-html";
import { chooseGame, GAMES, gameOfTab } from "../../game.js";
import { houseOf, onHouse } from "../../house.js";
import { openDialog } from "../../ui/dialog.js";
import { houseButton } from "../../ui/house.js";
import { dealChosen } from "./dealer.js";
import { recordView } from "./record.js";
import { isUnderWay, levelsOf, newRound } from "./rounds.js";
import { savedRounds } from "./saved.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openNewGame(session) {
  const { page, round } = session;
  const t = (/** @type {string} */ name) => page.t(`play_round.${name}`);
  const body = document.createElement("div");
  const dialog = openDialog(page, t("new_game"), body);
  dialog.addEventListener("close", onHouse(draw));
  let choice = {
    rules: session.rules,
    single: !!round.level,
    level: round.level ?? gameOfTab().level,
  };

  /** @param {Partial<typeof choice>} change */
  function choose(change) {
    choice = { ...choice, ...change };
    draw();
  }

  function start() {
    const { rules, single, level } = choice;
    dialog.close();
    dealChosen(
      session,
      newRound({ rules, level: single && levelsOf(rules).length ? level : undefined }),
    );
  }

  function resume() {
    dialog.close();
    chooseGame({ rules: choice.rules });
  }

  /** @param {string[]} levels */
  function lengthView(levels) {
    const length = (/** @type {boolean} */ single, /** @type {string} */ name) =>
      html`<button class="button" data-length=${name} aria-pressed=${choice.single === single}
        @click=${() => choose({ single })}>${t(name)}<small>${t(`${name}_hint`)}</small></button>`;
    const level = html`<select class="field" name="level" aria-label=${page.t("games.level")}
      @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => choose({ level: target.value })}>
      ${levels.map((level) => html`<option value=${level} ?selected=${level === choice.level}>${page.t("games.level_n", { level })}</option>`)}
    </select>`;
    return html`<div class="choices">${length(false, "whole_match")}${length(true, "one_round")}${choice.single ? level : nothing}</div>`;
  }

  function draw() {
    const { rules } = choice;
    const levels = levelsOf(rules);
    const underWay = isUnderWay(savedRounds.read().rounds[rules]);
    const game = (/** @type {{rules: string}} */ each) =>
      html`<button class="button" data-game=${each.rules} aria-pressed=${each.rules === rules}
        @click=${() => choose({ rules: each.rules })}>${page.t(`games.${each.rules}`)}</button>`;
    render(
      html`<div class="stack round-new">
        <div class="choices" role="group" aria-label=${page.t("games.rules")}>${GAMES.map(game)}</div>
        ${
          underWay
            ? html`<div class="notice"><span>${t("unfinished")}</span>
                <button class="button primary" data-resume @click=${resume}>${t("resume")}</button></div>`
            : nothing
        }
        ${levels.length ? lengthView(levels) : nothing}
        <div class="row">
          ${houseButton(page, { rules, house: houseOf(rules) })}
          <button class="button ${underWay ? "" : "primary"}" data-deal @click=${start}>${t(underWay ? "deal_instead" : "deal")}</button>
        </div>
        ${recordView(page, rules)}
      </div>`,
      body,
    );
  }

  draw();
}
