/** The felt: four seats, what each last did in this trick, and what is being said. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { HTML_LANGS } from "../../page.js";
import { cardRow } from "./card.js";
import { LEARNER } from "./replies.js";
import { voiceOf } from "./voice.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Move, Table } from "./replies.js"
 * @import { Session } from "./session.js"
 */

const FACES = ["account", "owl", "panda", "cat"];

/**
 * A seat goes by its place at the table, unless it is known to be the learner's partner.
 * @param {Page} page
 * @param {Table | null} table
 * @param {number} seat
 */
export function seatName(page, table, seat) {
  return page.t(table?.seats[seat]?.role === "partner" ? "play.partner" : `play.seat_${seat}`);
}

/**
 * @param {Page} page
 * @param {Table | null} table
 * @param {number} seat
 */
export function faceView(page, table, seat) {
  return html`<span class="playing-face" data-role=${table?.seats[seat]?.role ?? nothing}>${page.icon(FACES[seat] ?? "")}</span>`;
}

/**
 * @param {Page} page
 * @param {number} place 0 while the seat has cards.
 * @param {number} count
 */
export function holdingText(page, place, count) {
  if (place) return page.t(`play.place_${place}`);
  return page.t(count === 1 ? "play.card_left" : "play.cards_left", { count });
}

/** @param {Session} session */
export function seatsView(session) {
  const [own, right, across, left] = FACES.map((_, seat) => seatView(session, seat));
  return html`<div class="playing-seats">${across}<div class="playing-sides">${left}${right}</div>${own}</div>`;
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function seatView(session, seat) {
  const { page, table, line, speaking, lastTrick, question } = session;
  const { role, tags = [] } = table?.seats[seat] ?? {};
  const current = table?.turn === seat && !question && !lastTrick;
  return html`<div class="playing-seat" data-seat=${seat} aria-current=${current}
      ?data-top=${table?.to_beat === seat && !table.result} ?data-speaking=${speaking && line?.seat === seat}>
    <div class="playing-player">
      ${faceView(page, table, seat)}
      <span><b>${seatName(page, table, seat)}</b>${table ? holdingView(page, table, seat) : nothing}</span>
      ${role === "opponent" ? html`<span class="visually-hidden">${page.t("play.opponent")}</span>` : nothing}
      ${tags.length ? html`<span class="playing-tags">${tags.map((tag) => html`<span>${tag[page.lang]}</span>`)}</span>` : nothing}
    </div>
    <div class="playing-move">${table ? moveView(session, table, seat) : nothing}</div>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 */
function holdingView(page, { out, counts, seats }, seat) {
  const place = out.indexOf(seat) + 1;
  if (place)
    return html`<span class="playing-holding" data-place=${place}>${holdingText(page, place, 0)}</span>`;
  const count = counts[seat] ?? 0;
  const { mostAnnounced } = page.data.practice_table;
  const text =
    seats[seat]?.count_known || seat === LEARNER
      ? holdingText(page, 0, count)
      : page.t("play.cards_many", { count: mostAnnounced });
  return html`<span class="playing-holding" ?data-announced=${count <= mostAnnounced}>${text}</span>`;
}

/**
 * @param {Session} session
 * @param {Table} table
 * @param {number} seat
 */
function moveView({ page, lastTrick }, table, seat) {
  /** @type {Move | null | undefined} */
  const move = (lastTrick ?? table.trick)[seat] ?? handedTo(table, seat);
  if (!move) return nothing;
  if (!move.cards.length) return html`<span class="playing-passed">${page.t("play.passed")}</span>`;
  const top = table.to_beat === seat && seat !== LEARNER && !table.result;
  const latest = table.moves.filter(({ cards }) => cards.length).pop();
  const beaten = !move.type && latest?.seat !== seat;
  return keyed(
    move.cards.join(),
    html`<span class="playing-play" ?data-beaten=${beaten} data-kind=${move.reading?.kind ?? nothing}>
      ${cardRow(page, move.cards, table.wild)}
      ${top ? html`<span class="playing-tag">${page.t("play.to_beat")}</span>` : nothing}
    </span>`,
  );
}

/**
 * Before the lead, a card that has just been given lies by its new owner, and one shown by its holder.
 * @param {Table} table
 * @param {number} seat
 */
function handedTo({ events, moves }, seat) {
  if (!moves.at(-1)?.type) return null;
  const event = events.find((each) => each.cards?.length && (each.to ?? each.seat) === seat);
  return event && { seat, cards: event.cards ?? [], type: event.type };
}

/** @param {Session} session */
export function subtitleView(session) {
  const { page, table, line, voice } = session;
  const mute = html`<button class="playing-tool" data-mute aria-pressed=${voice.silent} aria-label=${page.t("play.mute")}
    @click=${() => session.toggleSound()}>${page.icon(voice.silent ? "volume-off" : "volume-high")}</button>`;
  const chinese = line?.words.map(([text, pinyin]) =>
    pinyin ? html`<ruby>${text}<rt lang="zh-Latn-pinyin">${pinyin}</rt></ruby>` : text,
  );
  const words = line
    ? html`${faceView(page, table, line.seat)}<span class="visually-hidden">${seatName(page, table, line.seat)}</span>
      <div><span class="playing-zh" lang=${HTML_LANGS.zh}>${chinese}</span><span class="playing-en" lang=${HTML_LANGS.en}>${line.en}</span></div>`
    : nothing;
  const again = line
    ? html`<button class="playing-tool" data-say="${voiceOf(page)}/${line.clip}" aria-label=${page.t("play.hear_again")}>${page.icon("replay")}</button>`
    : nothing;
  return html`<div class="playing-said">
    <div class="playing-subtitle" data-line=${line?.clip ?? nothing}><div>${words}</div>${again}${mute}</div>
  </div>`;
}
