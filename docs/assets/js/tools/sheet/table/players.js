/** Who is on the sheet. `out` lists those who sit out, and `left` those who have gone home. */

import { html, render } from "lit-html";
import { openDialog } from "../../../ui/dialog.js";
import { withNameChips } from "../names.js";
import { formView, nameField, namesProblem, openForm, tidy, typed } from "../parts.js";
import { listOf, SEATS } from "./rounds.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

const SET_UP_FIELDS = 6;

/** @param {Sheet} sheet */
export function seatingOf({ players, out, left }) {
  const here = players.filter((name) => !listOf(left).includes(name));
  const bench = here.filter((name) => listOf(out).includes(name));
  return { here, bench, playing: here.filter((name) => !bench.includes(name)) };
}

/** @param {any} sheet */
export function seatingFields({ players, out, left }) {
  const known = (/** @type {unknown} */ names) => listOf(names).filter((n) => players.includes(n));
  return { out: known(out), left: known(left) };
}

/**
 * @param {Page} page
 * @param {Sheet} [previous] Its players are offered again.
 */
export function setUpForm(page, previous) {
  const names = previous?.players ?? [];
  const fields = Array.from({ length: Math.max(SET_UP_FIELDS, names.length) }, (_, index) => {
    const label = page.t(index < SEATS ? "sheet.player" : "sheet.extra_player", {
      number: index + 1,
    });
    return nameField(label, "player", names[index]);
  });
  return html`<div class="tally-pairs">${fields}</div><span class="muted">${page.t("sheet.join_later")}</span>`;
}

/**
 * @param {Page} page
 * @param {FormData} form
 */
export function setUp(page, form) {
  const players = form.getAll("player").map(tidy).filter(Boolean);
  return players.length < SEATS ? page.t("sheet.too_few") : { players, out: [], left: [] };
}

/**
 * @param {Desk} desk
 * @param {string} from
 * @param {() => void} done
 */
function openRename(desk, from, done) {
  const { page } = desk;
  openForm(
    page,
    page.t("sheet.rename"),
    nameField(page.t("sheet.name"), "name", from),
    async (form) => {
      const to = tidy(form.get("name"));
      const players = desk.sheet.players.map((name) => (name === from ? to : name));
      const problem = await namesProblem(page, players, !!desk.error);
      if (!problem && to !== from) desk.change("rename", [{ type: "player", from, to }]);
      done();
      return problem;
    },
  );
}

/**
 * @param {Desk} desk
 * @param {FormData} form
 */
async function join(desk, form) {
  const to = tidy(form.get("name"));
  const problem = await namesProblem(desk.page, [...desk.sheet.players, to]);
  if (problem) return problem;
  const { sheet } = desk;
  const { playing, bench } = seatingOf(sheet);
  return desk.change("join", [
    { type: "player", from: null, to },
    {
      type: "field",
      key: "out",
      from: sheet.out,
      to: playing.length < SEATS ? bench : [...bench, to],
    },
  ]);
}

/** @param {Desk} desk */
export function openPlayers(desk) {
  const { page } = desk;
  const body = document.createElement("div");
  body.className = "stack";
  /** @param {string} name */
  function row(name) {
    const { sheet } = desk;
    const now = ["left", "out"].find((key) => listOf(sheet[key]).includes(name)) ?? "in";
    /** @param {string} state */
    const choice = (state) => {
      const list = (/** @type {string} */ key) =>
        sheet.players.filter((n) => (n === name ? state === key : listOf(sheet[key]).includes(n)));
      const choose = () => {
        if (state !== now) desk.set("seating", { out: list("out"), left: list("left") });
        draw();
      };
      return html`<button class="button" data-state=${state} aria-pressed=${state === now} @click=${choose}>${page.t(`sheet.state_${state}`)}</button>`;
    };
    return html`<div class="tally-member" role="group" aria-label=${name} data-member=${name}>
      <button class="button quiet" data-rename @click=${() => openRename(desk, name, draw)}>
        ${typed(name)}${page.icon("pencil")}<span class="visually-hidden">${page.t("sheet.rename")}</span>
      </button>
      <div class="choices">${["in", "out", "left"].map(choice)}</div>
    </div>`;
  }
  const newcomer = formView(
    withNameChips(desk, nameField(page.t("sheet.newcomer"), "name"), desk.sheet.players),
    page.t("sheet.join"),
    (form) => join(desk, form),
  );
  const draw = () => void render(html`${desk.sheet.players.map(row)}${newcomer}`, body);
  draw();
  openDialog(page, page.t("sheet.players"), body);
}
