/** The list of puzzles, by grade. */

import { html, nothing } from "lit-html";
import { progressPanel } from "../../../progress.js";
import { anchorOf, unsolved } from "./state.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Puzzle } from "./state.js"
 */

const GRADES = ["easy", "medium", "hard"];

/**
 * @param {Page} page
 * @param {string} rules
 * @param {Puzzle[]} puzzles
 * @param {boolean} isBadLink
 */
export function listView(page, rules, puzzles, isBadLink) {
  const open = unsolved(puzzles);
  const [next] = open;
  const done = puzzles.length - open.length;
  /** @param {Puzzle} puzzle */
  const link = (puzzle) => {
    const isSolved = !open.includes(puzzle);
    const label = page.t(isSolved ? "puzzles.number_solved" : "puzzles.number", { n: puzzle.id });
    return html`<a class="button ${isSolved ? "puzzle-solved" : ""}" href="#${anchorOf(puzzle)}" aria-label=${label}>${puzzle.id}${isSolved ? page.icon("check-circle") : nothing}</a>`;
  };
  return html`<div class="learn-bar">
      <a class="button quiet" href="#course" data-map aria-label=${page.t("learn.map")}>${page.icon("chevron-left")}</a>
      <div><h2 tabindex="-1" data-learn-top>${page.t("puzzles.title")}</h2><small>${page.t(`games.${rules}`)}</small></div>
    </div>
    ${isBadLink ? html`<p class="notice bad" role="alert">${page.t("puzzles.unknown")}</p>` : nothing}
    <div class="felt learn-banner">
      <p>${page.t("puzzles.about")}</p>
      ${next ? html`<a class="button learn-go" data-continue href="#${anchorOf(next)}">${page.t("puzzles.go", { n: next.id })}</a>` : nothing}
      <small data-solved=${done}>${page.t("puzzles.count", { done, all: puzzles.length })}</small>
    </div>
    ${GRADES.map(
      (grade) => html`<h2>${page.t(`puzzles.${grade}`)}</h2>
        <div class="puzzle-numbers">${puzzles.filter((puzzle) => puzzle.grade === grade).map(link)}</div>`,
    )}
    <p class="muted">${page.t("puzzles.graded")}</p>
    ${progressPanel(page)}`;
}
