/** The table's settings, in a dialog. */

import { html, render } from "lit-html";
import { copyText, openDialog } from "../../ui/dialog.js";
import { askToDeal } from "./dealer.js";
import { savedSettings } from "./saved.js";
import { voiceOf } from "./voice.js";

/**
 * @import { Settings } from "./saved.js"
 * @import { Session } from "./session.js"
 */

/** @param {Session} session */
export function openSettings(session) {
  const { page, round, link } = session;
  const body = document.createElement("div");
  const dialog = openDialog(page, page.t("play.settings"), body);

  /**
   * @param {string} label
   * @param {boolean} chosen
   * @param {Partial<Settings>} change
   */
  function choice(label, chosen, change) {
    const choose = () => {
      savedSettings.update((settings) => ({ ...settings, ...change }));
      draw();
      session.draw();
    };
    return html`<button class="button" data-setting=${label} aria-pressed=${chosen} @click=${choose}>${page.t(`play.${label}`)}</button>`;
  }

  function newRound() {
    dialog.close();
    askToDeal(session);
  }

  /** @param {string} chosen */
  function strengths(chosen) {
    const all = session.table?.strengths ?? [];
    if (!all.length) return null;
    return html`<strong>${page.t("play.strength")}</strong>
      <div class="choices">${all.map((strength) => choice(`strength_${strength}`, strength === chosen, { strength }))}</div>`;
  }

  function draw() {
    const { fast, strength } = savedSettings.read();
    const voice = voiceOf(page);
    render(
      html`<div class="stack">
        ${strengths(strength)}
        <strong>${page.t("play.voice")}</strong>
        <div class="choices">${choice("voice_zh", voice === "zh", { voice: "zh" })}${choice("voice_en", voice === "en", { voice: "en" })}</div>
        <a class="button quiet" href=${page.url("offline/")}>${page.t("play.save_sound")}</a>
        <strong>${page.t("play.pace")}</strong>
        <div class="choices">${choice("pace_steady", !fast, { fast: false })}${choice("pace_fast", fast, { fast: true })}</div>
        <strong>${page.t("play.deal", { seed: round.seed })}</strong>
        <div class="choices">
          <button class="button" @click=${() => copyText(page, link)}>${page.t("common.copy_link")}</button>
          <button class="button" data-new-round @click=${newRound}>${page.t("play_round.new_round")}</button>
        </div>
      </div>`,
      body,
    );
  }

  draw();
}
