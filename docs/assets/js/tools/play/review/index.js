/** The review of a finished round, in a dialog: asks for it a few moves at a time, then steps through it. */

import { html, render } from "lit-html";
import { ask, onStatus, status } from "../../../python/client.js";
import { openDialog } from "../../../ui/dialog.js";
import { ignoreSecondTap } from "../../../ui/once.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { same } from "../../values.js";
import { firstTry, requestOf, secondTry } from "../rounds.js";
import { reviewView } from "./view.js";

/**
 * @import { Page, Text } from "../../../page.js"
 * @import { Move, Progress, Review } from "../replies.js"
 * @import { Session } from "../session.js"
 */

/** @type {{moves: Move[], at: number} | undefined} Outlasts a visit to a lesson. */
let place;

/**
 * @param {Session} session
 * @param {number} [from] How many moves in. Else it opens where it was left, or on the costliest.
 */
export function openReview(session, from) {
  const { page, round, table } = session;
  // The table may still show a second try, if taking up the first was interrupted.
  if (!table?.result || table.moves !== round.moves) return;
  session.reviewed = round;
  const body = document.createElement("div");
  const dialog = openDialog(page, page.t("play_review.title"), body);
  dialog.classList.add("replay");
  const caveat = Object.assign(document.createElement("small"), {
    textContent: page.t("play_review.opinion"),
  });
  dialog.querySelector("[data-close]")?.before(caveat);
  /** @type {Progress | Review | {ok: false, error: Text}} */
  let reply = { ok: true, weighed: 0, of: 1 };
  let at = from ?? (same(place?.moves, round.moves) ? place?.at : undefined);

  const actions = {
    /** @param {number} moves */
    go(moves) {
      at = Math.max(0, Math.min(moves, round.moves.length));
      draw();
    },
    /** @param {number} moves */
    tryAgain(moves) {
      dialog.close();
      // Another tab may have moved on meanwhile.
      if (session.round === round && !session.question)
        session.sit(secondTry(round, moves), { type: "second_try" });
    },
  };

  function draw() {
    if (!table || !reply.ok || !("frames" in reply)) return render(waitingView(), body);
    at ??= (reply.mistakes[0] ?? reply.good)?.at ?? 0;
    place = { moves: round.moves, at };
    return render(reviewView(page, table, reply, at, actions), body);
  }

  function waitingView() {
    if (reply.ok) return progressView(page, reply);
    return html`<div class="replay-waiting">
      <p class="notice bad" role="alert">${reply.error[page.lang]}</p>
      <button class="button primary" data-retry @click=${weigh}>${page.t("common.retry")}</button>
    </div>`;
  }

  async function weigh() {
    reply = { ok: true, weighed: 0, of: 1 };
    draw();
    while (dialog.open && reply.ok && !("frames" in reply)) {
      reply = await ask({ op: "_review", ...requestOf(round), weighed: reply.weighed });
      draw();
    }
  }

  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || at === undefined) return;
    event.preventDefault();
    actions.go(at + step);
  });
  dialog.addEventListener("close", onStatus(draw));
  weigh();
}

/**
 * Ends a second try, and reopens the review where it was left.
 * @param {Session} session
 */
export async function backToReview(session) {
  const { round } = session;
  ignoreSecondTap();
  await session.sit(firstTry(round));
  openReview(session, round.first_try?.left_at);
}

/**
 * @param {Page} page
 * @param {Progress} progress
 */
function progressView(page, { weighed, of }) {
  const label = page.t("play_review.weighing");
  const bar = html`<p role="status">${label}</p><progress max=${of} value=${weighed} aria-label=${label}></progress>`;
  return html`<div class="replay-waiting">${status().phase === "ready" ? bar : pythonStatus(page)}</div>`;
}
