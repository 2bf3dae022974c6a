/** Keys for the big bombs, and the list of those tapped so far. Needs the `scoring` page data. */

import { html } from "lit-html";
import { flat } from "../house.js";
import { offerBack } from "./dialog.js";

/**
 * @import { Page, Text } from "../page.js"
 * @typedef {number | string} Bomb
 */

/**
 * @param {Page} page
 * @param {Bomb[]} played
 * @param {(bombs: Bomb[]) => void} change
 * @param {import("../house.js").House | null} [house]
 * @param {string} [none] The label that stands in for an empty list.
 */
export function bombPicker(page, played, change, house, none = "score.no_bombs") {
  const chosen = new Map(flat(house));
  /** @type {{bomb: Bomb, factor: number, option: string, name: Text}[]} */
  const keys = page.data.scoring.bombs;
  const chips = played.map((bomb, index) => {
    const name = keys.find((key) => key.bomb === bomb)?.name[page.lang] ?? bomb;
    const remove = () => {
      change(played.filter((_, other) => other !== index));
      offerBack(page, `${name}`, () => change(played));
    };
    return html`<button class="button bomb-chip" data-played=${bomb} aria-label=${page.t("score.remove_bomb", { bomb: name })}
      @click=${remove}>${name}${page.icon("close")}</button>`;
  });
  /** @param {Bomb} bomb */
  const adding = (bomb) => () => change([...played, bomb]);
  return html`<div class="choices bomb-keys">
      ${keys.map(
        ({ bomb, factor, option }) =>
          html`<button class="button" data-bomb=${bomb} @click=${adding(bomb)}>
            ${bomb === "joker" ? page.t("score.bomb_joker") : page.t("score.bomb_size", { size: bomb })}
            <small ?data-by-house=${chosen.has(option)}>×${chosen.get(option) ?? factor}</small>
          </button>`,
      )}
    </div>
    <div class="row bombs-played">${chips.length ? chips : html`<span class="muted">${page.t(none)}</span>`}</div>`;
}
