// Choosing a variant whose answer the reader cannot simply remember, or copy from a neighbour.

/** @import { Value, Variant } from "./types.mjs" */

/**
 * An answer's numbers, without the noise of floating point.
 * @type {(value: Value) => string}
 */
export function roundedText(value) {
  if (Array.isArray(value)) return value.map(roundedText).join(", ");
  return String(typeof value === "number" ? Number(value.toFixed(6)) : value);
}

/**
 * A variant with a new answer, or else with the answer that was met longest ago.
 * Of those that share that answer, it is a new one, or else the one met longest ago.
 * @param {Variant[]} variants
 * @param {string[]} met  Variants' keys, oldest first.
 */
export function freshVariant(variants, met) {
  const answers = new Map(
    variants.map(({ key, answer }) => [key, Object.values(answer).map(roundedText).join(";")]),
  );
  const metAnswers = met.map((key) => answers.get(key));
  /** @param {string} key */
  const answerMet = (key) => metAnswers.lastIndexOf(answers.get(key));
  return variants.toSorted(
    ({ key: one }, { key: other }) =>
      answerMet(one) - answerMet(other) || met.lastIndexOf(one) - met.lastIndexOf(other),
  )[0];
}
