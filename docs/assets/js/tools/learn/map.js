/** The map of lessons, and the end of one. */

import { html, nothing } from "lit-html";
import { gameOfTab } from "../../game.js";
import { atTable } from "../../in-force.js";
import { progressPanel } from "../../progress.js";
import { cardsView } from "../../ui/cards.js";
import { gameSwitch } from "../../ui/game-switch.js";
import { isDone, lessonAfter, lessonToContinue, savedStep } from "./state.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Lesson } from "./state.js"
 */

/**
 * @param {Page} page
 * @param {Lesson[]} course
 * @param {boolean} isBadLink
 */
export function mapView(page, course, isBadLink) {
  const next = lessonToContinue(course);
  const begun = course.some((lesson) => isDone(lesson) || savedStep(lesson));
  const label =
    begun && next ? page.t("learn.continue", { title: next.title }) : page.t("learn.start");
  const ready = isReady(course) && !(next && savedStep(next));
  /** @param {string} part */
  const tiles = (part) =>
    html`<h2 tabindex="-1" data-part=${part}>${page.t(`learn.${part}`)}</h2>
      <div class="learn-tiles">
        ${course.map((lesson, index) => (lesson.part === part ? tile(page, lesson, index, lesson === next) : nothing))}
      </div>`;
  const unknown = html`<p class="notice bad" role="alert">${page.t("learn.unknown_game")}</p>`;
  return html`${gameSwitch(page, atTable(gameOfTab()), () => {}, { level: false })}
    ${isBadLink ? unknown : nothing}
    <div class="felt learn-banner">
      <h2 tabindex="-1" data-learn-top>${page.t(ready ? "learn.ready" : "learn.welcome")}</h2>
      ${begun ? tally(page, course) : html`<p>${page.t("learn.promise")}</p>`}
      ${next && !ready ? lessonLink(next, label, true) : practice(page)}
    </div>
    <a class="button quiet" href=${page.url("start/")}>${page.t("menu.quick_start")}</a>
    ${course.some(({ part }) => part === "strategy") ? shortcuts(page) : nothing}
    ${[...new Set(course.map(({ part }) => part))].map(tiles)}${progressPanel(page)}`;
}

/** @param {Page} page For those who know the rules: what they came for lies screens below. */
function shortcuts(page) {
  function toStrategy() {
    const heading = document.querySelector('[data-part="strategy"]');
    if (!(heading instanceof HTMLElement)) return;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
  return html`<div class="learn-shortcuts">
    <button class="button" data-strategy @click=${toStrategy}>${page.t("learn.strategy")}</button>
    ${puzzlesLink(page)}
  </div>`;
}

/** @param {Page} page */
const puzzlesLink = (page) =>
  html`<a class="button" href="#puzzles" data-puzzles>${page.t("puzzles.title")}</a>`;

/**
 * @param {Page} page
 * @param {Lesson[]} course
 * @param {Lesson} lesson
 */
export function endView(page, course, lesson) {
  const next = lessonAfter(course, lesson);
  const ready = isReady(course);
  const isStrategy = lesson.part === "strategy";
  const goesOn = isStrategy ? next?.part === "strategy" : !ready;
  return html`<div class="felt learn-banner" data-finished=${lesson.id}>
      <div aria-hidden="true">${cardsView(page, lesson.cards)}</div>
      <h2 tabindex="-1" data-learn-top>${page.t(ready && lesson.part === "core" ? "learn.ready" : "learn.finished")}</h2>
      <p>${lesson.recap}</p>
      ${tally(page, course)}
      ${goesOn ? nothing : practice(page, isStrategy)}
      ${next ? lessonLink(next, page.t("learn.next_lesson", { title: next.title }), goesOn) : nothing}
    </div>
    <a class="button quiet" href="#course" data-map>${page.t("learn.map")}</a>`;
}

/** @param {Lesson[]} course */
function isReady(course) {
  return course.every((lesson) => lesson.part !== "core" || isDone(lesson));
}

/**
 * @param {Lesson} lesson
 * @param {string} label
 * @param {boolean} isMain
 */
function lessonLink(lesson, label, isMain) {
  return html`<a class="button ${isMain ? "learn-go" : ""}" data-continue href="#${lesson.id}">${label}</a>`;
}

/**
 * @param {Page} page
 * @param {boolean} [afterStrategy]
 */
function practice(page, afterStrategy) {
  const drills = html`<a class="button" href=${page.url("drills/")}>${page.t("learn.to_drills")}</a>`;
  return html`<a class="button learn-go" href=${page.url(`play/?rules=${gameOfTab().rules}`)}>${page.t("learn.to_table")}</a>
    ${afterStrategy ? puzzlesLink(page) : drills}`;
}

/**
 * @param {Page} page
 * @param {Lesson[]} course
 */
function tally(page, course) {
  const done = course.filter(isDone).length;
  return html`<div data-done=${done}>
    <div class="learn-pips">${course.map((lesson) => html`<i class=${isDone(lesson) ? "learn-lit" : ""}></i>`)}</div>
    <small>${page.t("learn.count", { done, all: course.length })}</small>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Lesson} lesson
 * @param {number} index
 * @param {boolean} isNext
 */
function tile(page, lesson, index, isNext) {
  const [step, all] = [savedStep(lesson), lesson.steps.length];
  const open = step
    ? page.t("learn.step", { n: step + 1, all })
    : page.t("learn.steps", { n: all });
  const done = html`<span class="learn-done">${page.icon("check-circle")} ${page.t("learn.done")}</span>`;
  return html`<a class="learn-tile ${isNext ? "learn-next" : ""}" href="#${lesson.id}" data-lesson=${lesson.id}>
    <span class="learn-emblem" aria-hidden="true">${cardsView(page, lesson.cards, { size: "s" })}</span>
    <span><b>${index + 1}. ${lesson.title}</b><span class="muted">${isDone(lesson) ? done : open}</span></span>
  </a>`;
}
