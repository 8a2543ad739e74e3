// One exercise on the review page. What is typed here never reaches the reader's homework.
import { mountExercise } from "../exercises/exercise.mjs";
import { freshVariant } from "../exercises/fresh-variant.mjs";
import { h } from "../explorers/lib/dom.mjs";
import { blank } from "../saved/record.mjs";
import { save } from "../saved/store.mjs";
import { recordsOf } from "./due.mjs";
import { afterAnswer, daysUntil, inDays, variantsMet } from "./schedule.mjs";

/** @import { PencilData } from "../exercises/types.mjs" */
/** @import { ExerciseRecord } from "../saved/types.mjs" */

/**
 * @typedef {object} ListedExercise  An exercise, as site/review.py lists it.
 * @property {string} id
 * @property {string} page
 * @property {string} section
 * @property {string} href
 * @property {string} html
 *
 * @typedef {object} CardState  Plain data, so that the browser's history can hold it.
 * @property {string} id
 * @property {ExerciseRecord} [record]  What is in the boxes, in the form of saved work.
 * @property {number[]} [ranks]  A random number for each choice. They are shown in this order.
 * @property {boolean} [wasRight]  Set by the first answer, which is the only one that counts.
 */

/**
 * Shuffles the choices and reletters them. Each radio keeps its original value.
 * @param {Element} card
 * @param {CardState} state
 */
function shuffleChoices(card, state) {
  const labels = [...card.querySelectorAll(".bp-choices label")];
  state.ranks ??= labels.map(Math.random);
  const rankOf = (label) => state.ranks[labels.indexOf(label)];
  for (const group of card.querySelectorAll(".bp-choices")) {
    const choices = [...group.querySelectorAll("label")];
    const letters = choices.map((label) => label.querySelector("span").textContent[0]);
    choices.sort((one, other) => rankOf(one) - rankOf(other));
    for (const [index, label] of choices.entries()) {
      const text = /** @type {Text} */ (label.querySelector("span").firstChild);
      text.replaceData(0, 1, letters[index]);
    }
    group.append(...choices);
  }
}

/**
 * @param {ListedExercise} listed
 * @param {CardState} state  Kept up to date as the reader works.
 * @param {() => void} onAnswer
 */
export async function makeCard({ id, html, href, section }, state, onAnswer) {
  const card = h("div", { innerHTML: html }).firstElementChild;
  /** @type {PencilData} */
  const { variants } = JSON.parse(card.querySelector("script").textContent);
  const met = variantsMet(variants[0].key, recordsOf(id));
  const outcome = h("p", { className: "bp-aside", ariaLive: "polite" });
  card.querySelector(".bp-feedback").after(outcome);
  state.record ??= { ...blank(), variant: freshVariant(variants, met).key };

  function showOutcome() {
    const { work, review } = recordsOf(id);
    if (work.solved) outcome.append(`It comes back ${inDays(daysUntil(review, Date.now()))}. `);
    if (!state.wasRight) outcome.append("To go over it, read: ", h("a", { href }, section));
  }
  function recordFirstAnswer(isRight) {
    if ("wasRight" in state) return;
    state.wasRight = isRight;
    save(id, afterAnswer(recordsOf(id), state.record.variant, isRight, Date.now()), "reviews");
    showOutcome();
    onAnswer();
  }

  // Opening the worked solution counts as a wrong answer.
  const solution = card.querySelector(".bp-solution");
  solution.addEventListener("toggle", () => recordFirstAnswer(false));
  await mountExercise(card, {
    load: () => state.record,
    save(changes) {
      state.record = { ...state.record, ...changes };
      return state.record;
    },
    onVerdict({ state: mark }) {
      if (mark !== "open") recordFirstAnswer(mark === "right" && !solution.open);
    },
  });
  shuffleChoices(card, state);
  if ("wasRight" in state) showOutcome();
  return card;
}
