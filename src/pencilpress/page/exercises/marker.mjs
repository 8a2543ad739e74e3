// Marking a pencil exercise. The twin of marking/pencil.py.

import { isBlank, read, Unreadable } from "../explorers/lib/answer-parser.mjs";
import { chosen } from "./choices.mjs";

/** @import { Box, Mistake, Value, Values, Variant, Verdict } from "./types.mjs" */

const TOLERANCE = 1e-6;
const LIKELY = "Here is a likely way to get that answer. Is it yours?";
const SEVERAL = "More than one slip gives this answer. Is yours one of these?";

/** @type {(one: Value, other: Value, within?: number) => boolean} */
const same = (one, other, within = TOLERANCE) =>
  Array.isArray(one) && Array.isArray(other)
    ? one.length === other.length && one.every((entry, index) => same(entry, other[index], within))
    : one === other || Math.abs(Number(one) - Number(other)) <= within;

/** @type {(given: Value, answer: Value) => boolean} */
const isRounded = (given, answer) =>
  typeof given === "number" &&
  [100, 1000, 10_000, 100_000].some(
    (scale) => same(given, answer, 0.501 / scale) && same(given * scale, Math.round(given * scale)),
  );

/** @type {(box: Box, value: Value, variant: Variant) => Value} */
function snapped({ name, within }, value, { answer, mistakes }) {
  if (!within) return value;
  const known = [answer, ...mistakes.map(({ values }) => values)].filter((each) => name in each);
  return known.find((each) => same(value, each[name], within + TOLERANCE))?.[name] ?? value;
}

/** @type {(mistakes: Mistake[], values: Values, wrong: string[]) => Mistake[]} */
function matchingMistakes(mistakes, values, wrong) {
  const fitting = mistakes.filter((known) =>
    Object.entries(known.values).every(([name, value]) => same(values[name], value, known.within)),
  );
  if (!wrong.every((name) => fitting.some((known) => name in known.values))) return [];
  const alone = fitting.filter((known) => wrong.every((name) => name in known.values));
  const found = alone.length ? alone : fitting.filter((known) => wrong[0] in known.values);
  return found.filter((known) => known === found.find(({ name }) => name === known.name));
}

/** @param {Box} box */
const lowerCaseLabel = ({ label }) =>
  label.replace(/^.(?!\p{Lu})/u, (first) => first.toLowerCase());

/** @param {Box[]} boxes */
const joinLabels = (boxes) => boxes.map(lowerCaseLabel).join("; ");

/** @type {(state: Verdict["state"], message: string, mistake?: string) => Verdict} */
const verdict = (state, message, mistake = "") => ({ state, message, mistake });

/**
 * The value that `text` means in this box. It throws Unreadable if it means none.
 * @type {(box: Box, text: string, answer: Value) => Value}
 */
export function readBox({ kind, choices, units }, text, answer) {
  if (choices.length) return chosen(text, choices);
  const isSmall = Math.abs(Number(answer)) < 1000;
  return read(text, kind, isSmall, units);
}

/** @type {(boxes: Box[], variant: Variant, typed: Record<string, string>) => Verdict} */
export function mark(boxes, variant, typed) {
  const { answer, mistakes } = variant;
  /** @type {Values} */
  const values = {};
  for (const box of boxes) {
    const { name, label } = box;
    try {
      if (isBlank(typed[name])) continue;
      const value = readBox(box, typed[name], answer[name]);
      values[name] = snapped(box, value, variant);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return verdict("open", `${label}: ${error.message}`);
    }
  }
  const blank = boxes.filter(({ name }) => !(name in values));
  if (blank.length) return verdict("open", `Still to fill in: ${joinLabels(blank)}.`);
  const wrongBoxes = boxes.filter(({ name }) => !same(values[name], answer[name]));
  if (!wrongBoxes.length) return verdict("right", "Right. Well done.");
  const wrong = wrongBoxes.map(({ name }) => name);
  const found = matchingMistakes(mistakes, values, wrong);
  if (found.length === 1) {
    const [{ message, name }] = found;
    const isPicked = wrongBoxes.every(({ choices }) => choices.length);
    return verdict("wrong", isPicked ? message : `${LIKELY} ${message}`, name);
  }
  const numbered = found.map(({ message }, index) => `(${index + 1}) ${message}`);
  if (found.length) return verdict("wrong", [SEVERAL, ...numbered].join(" "));
  if (wrongBoxes.every(({ name, within }) => !within && isRounded(values[name], answer[name]))) {
    return verdict("wrong", "Very close. Keep every decimal place, without rounding.");
  }
  return verdict("wrong", `Not yet. Look again at: ${joinLabels(wrongBoxes)}.`);
}
