// Shows the reader everything that an export would hold, including work whose page is gone.
import { h, textBlock } from "../explorers/lib/dom.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { daysUntil, inDays } from "../review/schedule.mjs";
import { asText, attemptsIn, replacedSolution } from "../saved/record.mjs";
import { loadProgress } from "../saved/store.mjs";

/** @import { ExerciseRecord, Work } from "../saved/types.mjs" */

/** @param {Work} work */
export function summary({ exercises, cells, games }) {
  const some = (table, noun) => Object.keys(table).length && count(Object.keys(table).length, noun);
  const answered = some(exercises, "exercise");
  const all = [answered && `work on ${answered}`, some(cells, "edited cell"), some(games, "game")];
  return new Intl.ListFormat("en-GB").format(all.filter(Boolean)) || "no work";
}

export const cellName = (id) => `A cell of ${id.split("/").at(-2) ?? id}`;

/**
 * @param {[string, ExerciseRecord]} entry
 * @param {(id: string) => Node | string} linkTo
 */
function exercise([id, record], linkTo) {
  const { tries, hints, mistakes, earlier } = record;
  const attempts = [...attemptsIn(record), replacedSolution(record)].filter(Boolean);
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

/** `linkTo(id)` names an exercise. */
export function exportPreview(linkTo) {
  const { name, work } = loadProgress();
  const each = (kind, draw) => Object.entries(work[kind]).flatMap(draw);
  const plan = (id, review) =>
    work.exercises[id]?.solved
      ? `due for review ${inDays(daysUntil(review, Date.now()))}`
      : "practised in Review, where it comes back once you have solved it on its own page";
  return [
    h("p", {}, `It holds ${name ? `the name ${name}` : "no name"}, and ${summary(work)}.`),
    ...each("exercises", (entry) => exercise(entry, linkTo)),
    ...each("cells", ([id, { code, earlier }]) => [
      h("p", {}, `${cellName(id)}:`),
      ...[code, ...earlier].filter(Boolean).map(textBlock),
    ]),
    ...each("games", ([, { targets, score, earlier }]) => [
      h(
        "p",
        {},
        `A game of ${count(targets.length / 2, "tick")}, with the score ${score.toFixed(2)}.`,
      ),
      ...earlier.map(textBlock),
    ]),
    ...each("reviews", ([id, review]) => [
      h("p", {}, linkTo(id), `: ${plan(id, review)}.`),
      ...review.earlier.map(textBlock),
    ]),
  ];
}
