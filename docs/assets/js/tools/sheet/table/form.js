/** The top and the bottom of a round's form: the players with their totals, and saving. */

import { html, nothing } from "lit-html";
import { roundCount } from "../numbers.js";
import { LONGEST_NOTE, signed, tidy, typed } from "../parts.js";
import { openOtherEntry } from "./adjust.js";
import { openPlayers, seatingOf } from "./players.js";
import { listOf, SEATS, SIDE, withNote } from "./rounds.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Draft, Entry } from "../games.js"
 */

/**
 * Who plays the round in the form, and who could come in.
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function seatsOf({ sheet }, { draft, editing }) {
  const { playing, bench } = seatingOf(sheet);
  /** @type {string[]} */
  const table = editing
    ? sheet.players.filter((n) => (draft.table ?? playing).includes(n))
    : playing;
  const away = editing ? sheet.players.filter((name) => !table.includes(name)) : bench;
  return { table, away };
}

/**
 * @param {Desk} desk
 * @param {Entry} entry
 * @param {string} question The label that asks for the names.
 * @param {number} [most] How many names can be picked.
 */
export function tableView(desk, entry, question, most = SIDE) {
  const { draft, editing, change } = entry;
  const { table, away } = seatsOf(desk, entry);
  const { page, sheet } = desk;
  const pair = listOf(draft.pair).filter((name) => table.includes(name));
  /** @param {string[]} names */
  const seat = (names) =>
    editing
      ? change({ table: names })
      : desk.set("seating", { out: [...table, ...away].filter((name) => !names.includes(name)) });
  /** @param {string} name */
  const tap = (name) => {
    if (table.length > SEATS) return seat(table.filter((other) => other !== name));
    const rest = pair.filter((other) => other !== name);
    change({ pair: rest.length < pair.length ? rest : [...pair, name].slice(-most) });
  };
  /** @param {string} name */
  const total = (name) => {
    if (editing) return nothing;
    const points = sheet.rounds.length ? desk.scores?.totals.get(name) : 0;
    return html`<b data-total=${points ?? ""}>${points === undefined ? "…" : signed(points)}</b>`;
  };
  let prompt = question;
  if (table.length !== SEATS) prompt = table.length > SEATS ? "sheet.ask_out" : "sheet.ask_in";
  const benched = away.map(
    (name) =>
      html`<button class="button" data-bench=${name} @click=${() => seat([...table, name])}>${typed(name)}${total(name)}</button>`,
  );
  return html`<div class="tally-prompt" data-prompt aria-live="polite">${page.t(prompt)}</div>
    <div class="tally-pairs">
      ${table.map((name) => {
        const picked = table.length <= SEATS && pair.includes(name);
        return html`<button class="button tally-player" data-player=${name} aria-pressed=${picked} @click=${() => tap(name)}>
          ${picked ? page.icon("check-bold") : nothing}${typed(name)}${total(name)}
        </button>`;
      })}
    </div>
    ${away.length ? html`<div class="tally-bench"><span>${page.t("sheet.bench")}</span>${benched}</div>` : nothing}`;
}

/**
 * @param {Desk} desk
 * @param {Entry} entry
 * @param {Draft | null} round Null until it can be saved.
 */
export function actionsView(desk, entry, round) {
  const { page, sheet } = desk;
  const { editing, change } = entry;
  const saveVoid = () => entry.save({ void: true, ...withNote(entry.draft.note) });
  const note = html`<label class="tally-field"><span>${page.t("sheet.note")}</span>
    <input class="field" name="note" maxlength=${LONGEST_NOTE} value=${editing?.note ?? ""}
      @input=${(/** @type {any} */ event) => change({ note: tidy(event.target.value) })}></label>`;
  return html`${editing ? note : nothing}
    <div class="tally-actions">
      ${
        editing
          ? html`<button class="button" data-void @click=${saveVoid}>${page.t("sheet.make_void")}</button>`
          : html`<button class="button" data-players @click=${() => openPlayers(desk)}>${page.t("sheet.players")}</button>
            <button class="button" data-other @click=${() => openOtherEntry(desk, entry)}>${page.t("sheet.other")}</button>`
      }
      <button class="button primary" data-save ?disabled=${!round} @click=${() => round && entry.save(round)}>
        ${editing ? page.t("sheet.confirm") : page.t("sheet.save", { number: roundCount(sheet.rounds) + 1 })}
      </button>
    </div>`;
}
