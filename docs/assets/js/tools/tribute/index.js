/** The tribute helper: the order of finishing, the few cards that matter, and the answer. */

import { html, nothing, render } from "lit-html";
import { showGame } from "../../game.js";
import { houseText } from "../../house.js";
import { followHouse } from "../../in-force.js";
import { namesFragment } from "../../last-round.js";
import { abandon, canRun, latest, onStatus } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { faultView, rulesNote } from "../../ui/in-force.js";
import { pythonStatus } from "../../ui/python-status.js";
import { answerView } from "./answer.js";
import { questionsView } from "./questions.js";
import { fromQuery, levelsOf, toQuery, toRequest } from "./state.js";
import { tableView } from "./table.js";

/**
 * @import { Page, Text } from "../../page.js"
 * @import { State } from "./state.js"
 *
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {Text & {field?: string}} [error]
 * @property {number[]} [payers] Present once the round is over.
 * @property {string[]} [payable]
 * @property {number[]} [ask]
 * @property {boolean} [resisted]
 * @property {{from: number, to: number, card: string}[]} [payments]
 * @property {number} [leader]
 * @property {string[]} [returnable]
 * @property {(Text & {clause: string | null, interpretation: boolean, house?: boolean})[]} [steps]
 *
 * @typedef {object} Helper
 * @property {Page} page
 * @property {State} state
 * @property {Reply | null} reply The latest about this order, level and house rules.
 * @property {boolean} waiting Whether the cards have changed since that reply.
 * @property {(seat: number) => string} name
 * @property {(state: State) => void} enter
 * @property {(game: import("../../in-force.js").InForce) => void} follow
 */

/** @param {State} state */
const subject = ({ order, level, house }) => JSON.stringify([order, level, houseText(house)]);

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  const ask = latest();
  const query = new URLSearchParams(location.search);
  const { rules, rules_page } = page.data.tribute;
  if (query.has("level")) showGame({ rules, level: query.get("level") ?? "" });
  const link = fromQuery(page, query);

  /** @type {Helper} */
  const helper = {
    page,
    state: link.state,
    reply: null,
    waiting: false,
    name: (seat) => helper.state.names[seat]?.trim() || page.t(`tribute.seat_${seat}`),
    follow: (game) => helper.enter({ ...helper.state, ...game }),
    async enter(state) {
      if (subject(state) !== subject(helper.state)) helper.reply = null;
      link.fault = undefined;
      helper.state = state;
      setQuery(toQuery(state), namesFragment(state.names));
      await settle();
      const next = root.querySelector("[data-tribute]") ?? root.querySelector("[data-open]");
      next?.scrollIntoView({ block: "nearest" });
    },
  };

  async function settle() {
    const { state } = helper;
    helper.waiting = true;
    draw();
    if (levelsOf(page, state).beyond) return;
    const reply = await ask(toRequest(page, state));
    if (!reply || helper.state !== state) return;
    Object.assign(helper, { reply, waiting: false });
    draw();
  }

  function draw() {
    if (!canRun())
      return void render(pythonStatus(page, { labels: "tribute", path: rules_page }), root);
    if (link.fault) {
      const fault = faultView(page, link.fault, () => helper.enter(helper.state));
      return void render(html`<div class="notice bad" data-tribute="error">${fault}</div>`, root);
    }
    render(
      html`<div class="tribute">
        <div class="stack">${tableView(helper)}${pythonStatus(page)}${questionsView(helper)}</div>
        <div class="stack" aria-live="polite">${helper.waiting ? nothing : answerView(helper)}${rulesNote(page, helper.state, helper.follow)}</div>
      </div>`,
      root,
    );
  }

  settle();
  const stops = [onStatus(draw), followHouse(() => helper.state, helper.follow)];
  return () => {
    for (const stop of stops) stop();
    abandon();
  };
}
