/** Where the learner is in a lesson, and what the course remembers of it. */

import { readProgress, updateProgress } from "../../progress.js";

/**
 * @typedef {{zh?: string, en?: string, clause?: string | null, interpretation?: boolean,
 *   advice?: boolean, cards?: string[]}} Reason
 * @typedef {{right: boolean, reasons: Reason[]}} Mark
 * @typedef {Mark & {text: string, cards: string[], passed?: boolean}} Option
 * @typedef {{say: string, wild: string | null, level?: string}} Prompt
 * @typedef {Prompt & {type: "pick", request: {op: string}, hand: string[][], against: string[],
 *   kind: string | null, kindName: string, solution: string[], reasons: Reason[]}} PickStep
 * @typedef {Prompt & {type: "score", request: {op: string, partner: number}, bombs: string[],
 *   offered: number[]}} ScoreStep
 * @typedef {Prompt & {type: "choice" | "seat", cards: string[], options: Option[]}} ChoiceStep
 * @typedef {{clip: string, zh: string, pinyin: string, meaning: string}} Saying
 * @typedef {Prompt & {type: "count" | "move", hand: string[][], options: Option[], split?: string[][],
 *   against?: string[], caption?: string, left?: string[], saying?: Saying | null}} StrategyStep
 * @typedef {{id: string, part: "core" | "strategy" | "extra", title: string, cards: string[], recap: string,
 *   steps: (PickStep | ScoreStep | ChoiceStep | StrategyStep)[]}} Lesson
 *
 * @typedef {object} Attempt
 * @property {Lesson} lesson
 * @property {number} index The step. One past the last is the lesson's end.
 * @property {Set<string>} selected
 * @property {number[]} tried The options chosen so far, in order.
 * @property {number} help 0 for no hint, 1 for a nudge, `FULL_HELP` for an answer.
 * @property {boolean} waiting For the engine.
 * @property {Mark | null} mark
 */

export const FULL_HELP = 2;

/**
 * Hints fade: a new lesson shows an answer, then a nudge, then nothing.
 * @param {Lesson} lesson
 * @param {number} index
 * @returns {Attempt}
 */
export function attemptAt(lesson, index) {
  const help = isDone(lesson) ? 0 : Math.max(FULL_HELP - index, 0);
  return { lesson, index, selected: new Set(), tried: [], help, waiting: false, mark: null };
}

/** @param {Lesson} lesson */
export function isDone(lesson) {
  return readProgress().lessons[lesson.id]?.done === true;
}

/** @param {Lesson} lesson */
export function savedStep(lesson) {
  const step = readProgress().lessons[lesson.id]?.step;
  return Number.isInteger(step) && step in lesson.steps ? Number(step) : 0;
}

/** @param {Attempt} attempt A step that has just been solved. */
export function saveSolved({ lesson, index }) {
  const isLast = index === lesson.steps.length - 1;
  updateProgress("lessons", lesson.id, (entry) => ({
    done: isLast || entry?.done === true,
    step: isLast ? 0 : index + 1,
  }));
}

/**
 * The lesson last left half-way, or else the first that is not done.
 * @param {Lesson[]} course
 */
export function lessonToContinue(course) {
  const saved = readProgress().lessons;
  const open = course.filter((lesson) => !isDone(lesson));
  const begun = open.filter(savedStep);
  begun.sort((one, other) => (saved[other.id]?.at ?? 0) - (saved[one.id]?.at ?? 0));
  return begun[0] ?? open[0];
}

/**
 * @param {Lesson[]} course
 * @param {Lesson} lesson
 */
export function lessonAfter(course, lesson) {
  const later = course.slice(course.indexOf(lesson) + 1);
  const open = [...later, ...course].filter((other) => !isDone(other));
  // Someone who came for strategy may know the rules already.
  const parts = lesson.part === "strategy" ? ["strategy", "core"] : ["core"];
  return parts.flatMap((part) => open.filter((other) => other.part === part))[0] ?? open[0];
}
