/** Shows how an arriving sheet differs from the copy here, and asks which to keep. */

import { html, nothing, render } from "lit-html";
import { status } from "../../../python/client.js";
import { openDialog } from "../../../ui/dialog.js";
import { roundView } from "../history.js";
import { entryName } from "../numbers.js";
import { typed } from "../parts.js";
import { differingFacts, differingRounds } from "./differences.js";
import { addScores, glanceAt, totalsOf } from "./glance.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Pair } from "./differences.js"
 * @import { Meeting } from "./receive.js"
 * @typedef {"mine" | "theirs" | "both"} Choice
 */

const COPIES = ["mine", "theirs"];
/** @type {Choice[]} */
const CHOICES = ["mine", "theirs", "both"];
const MOST_ROUNDS_SHOWN = 12;

/** One dialog for all of a delivery's questions. */
export class Questions {
  /** @type {Choice | null | undefined} The answer to all further ones. Null once it is closed. */
  forRest;
  #page;
  #body = Object.assign(document.createElement("div"), { className: "stack share-compare" });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {(choice: Choice | null) => void} */
  #answer = () => {};

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {Meeting} meeting
   * @param {number} number
   * @param {number} count
   * @returns {Promise<Choice | null>} Null if the dialog was closed, which changes nothing.
   */
  async ask(meeting, number, count) {
    const page = this.#page;
    const { mine, theirs } = meeting;
    const [facts, rounds] = [differingFacts(page, [mine, theirs]), differingRounds(mine, theirs)];
    const about = [
      count > 1 ? page.t("share.place", { number, count }) : "",
      page.t("share.difference_count", { count: facts.length + rounds.length }),
    ];
    const copies = [mine, theirs].map((sheet) => glanceAt(page, sheet));
    const scoring = Promise.all(copies.map(addScores));
    // Late totals move the buttons. But a backup is restored without Python, and must not wait for it.
    if (status().phase === "ready") await scoring;
    if (this.forRest === null) return null;
    return new Promise((resolve) => {
      this.#answer = resolve;
      const draw = () => {
        if (this.#answer !== resolve) return;
        const view = html`${headingView(page, meeting, about)}${differencesView(page, copies, facts, rounds)}
          ${choicesView(page, count - number, this.#choose)}`;
        render(view, this.#body);
      };
      draw();
      scoring.then(draw);
      this.#dialog ??= this.#open();
      this.#dialog.scrollTo(0, 0);
    });
  }

  close() {
    this.#dialog?.close();
  }

  /** @param {Choice} choice */
  #choose = (choice) => {
    if (this.#body.querySelector("[data-for-rest]:checked")) this.forRest = choice;
    this.#answer(choice);
  };

  #open() {
    const dialog = openDialog(this.#page, this.#page.t("share.differs"), this.#body);
    dialog.addEventListener("close", () => {
      this.forRest = null;
      this.#answer(null);
    });
    return dialog;
  }
}

/**
 * @param {Page} page
 * @param {Meeting} meeting
 * @param {string[]} about
 */
function headingView(page, { mine, is }, about) {
  const notes = [is === "earlier" && "share.is_earlier", mine.deleted && "share.was_deleted"];
  return html`<div class="share-heading" data-compare=${is}>
      <strong>${typed(mine.title)}</strong> <span class="muted">${[mine.date, ...about].filter(Boolean).join(" · ")}</span>
    </div>
    ${notes.map((note) => (note ? html`<div class="notice">${page.t(note)}</div>` : nothing))}`;
}

/**
 * @param {Page} page
 * @param {Desk[]} copies
 * @param {ReturnType<typeof differingFacts>} facts
 * @param {Pair[]} rounds
 */
function differencesView(page, copies, facts, rounds) {
  /**
   * @param {string} kind
   * @param {string} heading
   * @param {unknown[]} values Mine, then theirs.
   */
  const item = (
    kind,
    heading,
    values,
  ) => html`<section class="panel share-difference" data-difference=${kind}>
    <strong>${heading}</strong>
    ${values.map((value, side) =>
      value
        ? html`<span class="badge" data-copy-of=${COPIES[side]}>${page.t(`share.${COPIES[side]}`)}</span>${value}`
        : nothing,
    )}
  </section>`;
  const settings = facts.map(({ key, values }) =>
    item(
      key,
      page.t(`share.fact_${key}`),
      values.map((text) => html`<span class="share-fact">${typed(text)}</span>`),
    ),
  );
  const lines = rounds.slice(0, MOST_ROUNDS_SHOWN).map((pair) => {
    const kind = pair[0] === null ? "added" : pair[1] === null ? "missing" : "changed";
    const views = copies.map((copy, side) => {
      const index = pair[side];
      return index === null
        ? null
        : html`<span>${entryName(page, copy.sheet.rounds, index)}</span>
          <div class="tally-line">${roundView(copy, copy.sheet.rounds[index], index)}</div>`;
    });
    return item(kind, page.t(`share.round_${kind}`), views);
  });
  const count = rounds.length - lines.length;
  return html`${settings}${lines}
    ${count ? html`<span class="muted">${page.t("share.more_rounds", { count })}</span>` : nothing}
    ${totalsView(page, copies)}`;
}

/**
 * @param {Page} page
 * @param {Desk[]} copies
 */
function totalsView(page, copies) {
  const totals = copies.map(totalsOf);
  const names = new Set(totals.flatMap((each) => [...each.keys()]));
  /** @param {string} name */
  const row = (name) => {
    const values = totals.map((each) => each.get(name) ?? "–");
    return html`<tr class=${values[0] === values[1] ? "" : "share-unequal"} data-compared=${name}>
      <th scope="row">${typed(name)}</th>${values.map((value) => html`<td>${value}</td>`)}</tr>`;
  };
  if (!names.size) return nothing;
  return html`<table class="share-totals">
    <thead><tr><th scope="col">${page.t("share.totals")}</th>
      ${COPIES.map((copy) => html`<th scope="col">${page.t(`share.${copy}`)}</th>`)}</tr></thead>
    <tbody>${[...names].map(row)}</tbody>
  </table>`;
}

/**
 * @param {Page} page
 * @param {number} count The questions after this one.
 * @param {(choice: Choice) => void} choose
 */
function choicesView(page, count, choose) {
  const rest = html`<label class="share-rest"><input type="checkbox" data-for-rest>${page.t("share.for_rest", { count })}</label>`;
  /** @param {Choice} choice */
  const button = (choice) =>
    html`<button class="button" data-keep=${choice} @click=${() => choose(choice)}>${page.t(`share.keep_${choice}`)}</button>`;
  return html`<span class="muted">${page.t("share.both_count")}</span>
    <div class="share-actions">${count ? rest : nothing}<div class="choices">${CHOICES.map(button)}</div></div>`;
}
