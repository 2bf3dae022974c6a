/** The chosen game's course: a map of lessons at `learn/`, and each lesson at `learn/#<id>`. */

import { html, render } from "lit-html";
import { currentGame, GAMES, gameOfTab, namesUnknownGame, onGame, showGame } from "../../game.js";
import { onHouse } from "../../house.js";
import { onProgress } from "../../progress.js";
import { canRun, onStatus } from "../../python/client.js";
import { setQuery } from "../../router.js";
import { selectedCodes } from "../../ui/hand.js";
import { pythonStatus } from "../../ui/python-status.js";
import { endView, mapView } from "./map.js";
import { markPass, markPlay, markScore } from "./marking.js";
import { openPuzzles } from "./puzzles/index.js";
import { hasAnchoredPuzzles } from "./puzzles/state.js";
import { attemptAt, savedStep, saveSolved } from "./state.js";
import { stepView } from "./step.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Attempt, Lesson, Mark } from "./state.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Attempt | null} [carried]
 */
export function mount(root, page, carried) {
  /** @type {Record<string, Lesson[]>} By game. */
  const courses = page.data.course;
  const query = new URLSearchParams(location.search);
  let { rules } = currentGame(query);
  let isBadLink = namesUnknownGame(query);
  /** @type {Attempt | null} Null on the map. */
  let attempt = null;

  function view() {
    if (!canRun()) return pythonStatus(page, { labels: "learn", path: "start/" });
    const course = courses[rules];
    if (!attempt) return puzzles.view(rules) ?? mapView(page, course, isBadLink);
    if (attempt.index === attempt.lesson.steps.length) return endView(page, course, attempt.lesson);
    return stepView(page, rules, attempt, actionsOn(attempt));
  }

  const draw = () => render(html`<div class="learn">${view()}</div>`, root);
  const puzzles = openPuzzles(page, draw);

  /** @param {Attempt | null} next */
  function update(next) {
    attempt = next;
    draw();
  }

  /** @param {Attempt | null} next */
  function turnTo(next) {
    update(next);
    scrollTo(0, 0);
    focus("[data-learn-top]");
  }

  /** @param {string} selector */
  function focus(selector) {
    const element = root.querySelector(selector);
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  }

  /**
   * @param {Attempt} answered
   * @param {Mark | Promise<Mark>} marking
   */
  async function submit(answered, marking) {
    const waiting = { ...answered, waiting: true, mark: null };
    update(waiting);
    const mark = await marking;
    // The learner may have picked other cards, or left, while Python loaded.
    if (attempt !== waiting) return;
    if (mark.right) saveSolved(answered);
    const retry = mark.right ? {} : { help: answered.help + 1, selected: new Set() };
    update({ ...answered, waiting: false, mark, ...retry });
    focus("[data-next]");
    root.querySelector(".learn-foot")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Attempt} now
   * @returns {import("./step.js").Actions}
   */
  function actionsOn(now) {
    return {
      toggle(key) {
        const selected = new Set(now.selected);
        if (!selected.delete(key)) selected.add(key);
        update({ ...now, selected, waiting: false, mark: null });
      },
      play: (step) => submit(now, markPlay(page, step, selectedCodes(step.hand, now.selected))),
      pass: (step) => submit({ ...now, selected: new Set() }, markPass(page, step)),
      choose(step, index) {
        const mark = step.type === "score" ? markScore(step, index) : step.options[index];
        const marked = now.waiting ? now.tried.slice(0, -1) : now.tried;
        if (mark) submit({ ...now, tried: [...marked, index] }, mark);
      },
      hint: () => update({ ...now, help: now.help + 1 }),
      next: () => turnTo(attemptAt(now.lesson, now.index + 1)),
    };
  }

  /** @param {string} game */
  const anchoredIn = (game) => courses[game].find(({ id }) => location.hash === `#${id}`);

  /** The anchor of a lesson that this course lacks names a game, as `?rules=` does. */
  function fromAddress() {
    const owner = [gameOfTab(), ...GAMES].find(
      (game) => anchoredIn(game.rules) ?? hasAnchoredPuzzles(page, game.rules),
    );
    if (owner) showGame({ rules: owner.rules });
    ({ rules } = gameOfTab());
    if (!isBadLink && location.search) setQuery(`rules=${rules}`);
    const lesson = anchoredIn(rules);
    return lesson ? attemptAt(lesson, savedStep(lesson)) : null;
  }

  /** A choice in another tab leaves a lesson open to its end. */
  function changeGame() {
    if (attempt || hasAnchoredPuzzles(page, rules)) return;
    isBadLink = false;
    update(fromAddress());
  }

  function follow() {
    // The skip link moves within the page, and must not close the lesson.
    if (location.hash === "#content") return;
    puzzles.follow();
    turnTo(fromAddress());
  }

  /** @param {Attempt} other The same attempt, in the other language. */
  function translated(other) {
    const lesson = courses[rules].find(({ id }) => id === other.lesson.id) ?? other.lesson;
    const step = lesson.steps[other.index];
    // The engine's reasons come in both languages, but an option's come in the page's alone.
    const chosen = step && "options" in step && step.options[other.tried.at(-1) ?? -1];
    return { ...other, lesson, waiting: false, mark: other.mark && (chosen || other.mark) };
  }

  addEventListener("hashchange", follow);
  const addressed = fromAddress();
  update(carried ? translated(carried) : addressed);
  const subscriptions = [onStatus(draw), onProgress(draw), onGame(changeGame), onHouse(draw)];
  return () => {
    const left = attempt;
    attempt = null;
    puzzles.close();
    removeEventListener("hashchange", follow);
    for (const unsubscribe of subscriptions) unsubscribe();
    return left;
  };
}
