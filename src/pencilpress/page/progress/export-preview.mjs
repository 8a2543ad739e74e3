// Shows the reader everything that an export would hold, including work whose page is gone.
import { h, textBlock } from "../explorers/lib/dom.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { daysUntil, inDays } from "../review/schedule.mjs";
import { asText, attemptsIn, replacedSolution } from "../saved/record.mjs";
import { loadProgress } from "../saved/store.mjs";

/** @import { ExerciseRecord, ReviewRecord, Work } from "../saved/types.mjs" */
/** @import { LinkTo } from "./import.mjs" */

/** @param {Work} work */
export function summary({ exercises, cells, games }) {
  /** @type {(table: object, noun: string) => string[]} */
  const some = (table, noun) =>
    Object.keys(table).length ? [count(Object.keys(table).length, noun)] : [];
  const answered = some(exercises, "exercise").map((words) => `work on ${words}`);
  const all = [...answered, ...some(cells, "edited cell"), ...some(games, "game")];
  return new Intl.ListFormat("en-GB").format(all) || "no work";
}

/** @param {string} id */
export const cellName = (id) => `A cell of ${id.split("/").at(-2) ?? id}`;

/**
 * @param {[string, ExerciseRecord]} entry
 * @param {LinkTo} linkTo
 */
function exercise([id, record], linkTo) {
  const { tries, hints, mistakes, earlier } = record;
  const attempts = attemptsIn(record).concat(replacedSolution(record) ?? []);
  const facts = [
    record.solved ? "solved" : "not solved",
    `${tries} ${tries === 1 ? "try" : "tries"}`,
    `${count(hints, "hint")} open`,
    ...mistakes.map((name) => `the mistake “${name.replaceAll("-", " ")}”`),
  ];
  // A variant's key means nothing to a reader. The exercise itself shows its question.
  const texts = [...attempts.map(asText), ...earlier].map((text) => text.replace(/^For .*:\n/, ""));
  return [h("p", {}, linkTo(id), `: ${facts.join(", ")}.`), ...texts.map(textBlock)];
}

/**
 * `linkTo(id)` names an exercise.
 * @param {LinkTo} linkTo
 */
export function exportPreview(linkTo) {
  const { name, work } = loadProgress();
  /** @type {(id: string, review: ReviewRecord) => string} */
  const plan = (id, review) =>
    work.exercises[id]?.solved
      ? `due for review ${inDays(daysUntil(review, Date.now()))}`
      : "practised in Review, where it comes back once you have solved it on its own page";
  return [
    h("p", {}, `It holds ${name ? `the name ${name}` : "no name"}, and ${summary(work)}.`),
    ...Object.entries(work.exercises).flatMap((entry) => exercise(entry, linkTo)),
    ...Object.entries(work.cells).flatMap(([id, { code, earlier }]) => [
      h("p", {}, `${cellName(id)}:`),
      ...[code || [], earlier].flat().map(textBlock),
    ]),
    ...Object.values(work.games).flatMap(({ targets: { length }, score, earlier }) => [
      h("p", {}, `A game of ${count(length / 2, "tick")}, with the score ${score.toFixed(2)}.`),
      ...earlier.map(textBlock),
    ]),
    ...Object.entries(work.reviews).flatMap(([id, review]) => [
      h("p", {}, linkTo(id), `: ${plan(id, review)}.`),
      ...review.earlier.map(textBlock),
    ]),
  ];
}
