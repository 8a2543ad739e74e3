// One exercise on the review page. What is typed here never reaches the reader's homework.
import { mountExercise } from "../exercises/exercise.mjs";
import { freshVariant } from "../exercises/fresh-variant.mjs";
import { h } from "../explorers/lib/dom.mjs";
import { finderIn, fromHtml } from "../find.mjs";
import { blank } from "../saved/record.mjs";
import { save } from "../saved/store.mjs";
import { recordsOf } from "./due.mjs";
import { afterAnswer, daysUntil, inDays, variantsMet } from "./schedule.mjs";

/** @import { PencilData } from "../exercises/types.mjs" */
/** @import { ExerciseRecord } from "../saved/types.mjs" */

/**
 * @typedef {object} ListedExercise  An exercise, as site/report.py lists it.
 * @property {string} id
 * @property {string} page
 * @property {string} chapter
 * @property {string} section
 * @property {string} href
 * @property {string} html
 *
 * @typedef {object} CardState  Plain data, so that the browser's history can hold it.
 * @property {string} id
 * @property {ExerciseRecord} [record]  What is in the boxes, in the form of saved work.
 * @property {number[]} [ranks]  A random number for each choice. They are shown in that order.
 * @property {boolean} [wasRight]  Set by the first answer, which is the only one that counts.
 */

/**
 * Shuffles the choices and reletters them. Each radio keeps its original value.
 * @param {Element} group
 * @param {CardState} state
 */
function shuffleChoices(group, state) {
  const labels = [...group.querySelectorAll("label")];
  state.ranks ??= Array.from({ length: 26 }, Math.random);
  const { ranks } = state;
  const order = [...labels.keys()].sort((one, other) => ranks[one] - ranks[other]);
  for (const [place, index] of order.entries()) {
    const text = /** @type {Text} */ (labels[index].lastChild?.firstChild);
    text.replaceData(0, 1, String.fromCharCode(65 + place));
    group.append(labels[index]);
  }
}

/**
 * @param {ListedExercise} listed
 * @param {CardState} state  Kept up to date as the reader works.
 * @param {() => void} onAnswer
 */
export async function makeCard({ id, html, href, chapter, section }, state, onAnswer) {
  const card = fromHtml(html);
  const find = finderIn(card);
  /** @type {PencilData} */
  const { boxes, variants } = JSON.parse(find("script").text);
  find(".bp-kicker").textContent = chapter;
  const met = variantsMet(variants[0].key, recordsOf(id));
  const outcome = h("p", { className: "bp-aside", ariaLive: "polite" });
  find(".bp-feedback").after(outcome);
  state.record ??= { ...blank(), variant: freshVariant(variants, met).key };
  const { record } = state;

  function showOutcome() {
    const { work, review } = recordsOf(id);
    if (work.solved) outcome.append(`It comes back ${inDays(daysUntil(review, Date.now()))}. `);
    if (!state.wasRight) outcome.append("To go over it, read: ", h("a", { href }, section));
  }
  /** @param {boolean} isRight */
  function recordFirstAnswer(isRight) {
    if ("wasRight" in state) return;
    state.wasRight = isRight;
    save(id, afterAnswer(recordsOf(id), record.variant, isRight, Date.now()), "reviews");
    showOutcome();
    onAnswer();
  }

  // Opening the worked solution counts as a wrong answer.
  const solution = find("details.bp-solution");
  solution.addEventListener("toggle", () => recordFirstAnswer(false));
  await mountExercise(card, {
    load: () => record,
    save: (changes) => Object.assign(record, changes),
    onVerdict({ state: mark }) {
      if (mark !== "open") recordFirstAnswer(mark === "right" && !solution.open);
    },
  });
  const shuffled = boxes.filter((box) => box.shuffled);
  for (const { name } of shuffled) shuffleChoices(find(`fieldset:has([name="${name}"])`), state);
  if ("wasRight" in state) showOutcome();
  return card;
}
