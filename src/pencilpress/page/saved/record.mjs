// The saved form of one exercise's work. docs/saved-work.md describes it.

import { isCount, isListOf, isObject, isObjectOf, isString } from "./validators.mjs";

/** @import { Box, Variant, Verdict } from "../exercises/types.mjs" */
/** @import { ExerciseRecord, SavedAttempt, Typed } from "./types.mjs" */

/** @type {() => ExerciseRecord} */
export const blank = () => ({
  state: "open",
  solved: false,
  solvedWith: null,
  tries: 0,
  mistakes: [],
  hints: 0,
  variant: "",
  answers: {},
  code: null,
  earlier: [],
});

/**
 * A stored text that cannot be read is still the reader's work.
 * @type {(text: string) => ExerciseRecord}
 */
export const salvaged = (text) => ({ ...blank(), earlier: [text] });

/** @param {unknown} typed */
const isTyped = (typed) => isObjectOf(typed, isString);
/** @param {SavedAttempt} attempt */
const isAttempt = (attempt) =>
  isObject(attempt) &&
  ("code" in attempt
    ? isString(attempt.code)
    : isString(attempt.variant) && isTyped(attempt.typed));

/** @param {ExerciseRecord} record */
const hasCommonFields = (record) =>
  isObject(record) &&
  ["open", "right", "wrong"].includes(record.state) &&
  typeof record.solved === "boolean" &&
  Number.isInteger(record.hints) &&
  isString(record.variant) &&
  isObjectOf(record.answers, isTyped) &&
  (record.code === null || isString(record.code)) &&
  isListOf(record.earlier, isString);

/** @param {ExerciseRecord} record */
export const isValid = (record) =>
  hasCommonFields(record) &&
  (record.solvedWith === null || isAttempt(record.solvedWith)) &&
  isCount(record.tries) &&
  isListOf(record.mistakes, isString);

/**
 * A format 1 record in today's form, or undefined if it is not one.
 * @type {(old: ExerciseRecord & {version?: number}) => ExerciseRecord | undefined}
 */
export function fromFormat1(old) {
  if (!hasCommonFields(old) || old.version !== 1) return undefined;
  const { state, solved, hints, variant, answers, code, earlier } = old;
  const record = { ...blank(), state, solved, hints, variant, answers, code, earlier };
  const solvedWith = state === "right" ? currentAttempt(record) : null;
  return { ...record, solvedWith, tries: solved || state !== "open" ? 1 : 0 };
}

/** @param {Typed} typed */
export const hasText = (typed) => Object.values(typed).some((text) => text.trim());

/** @type {(record: ExerciseRecord) => SavedAttempt[]} */
export function attemptsIn({ code, answers }) {
  const filled = Object.entries(answers).filter(([, typed]) => hasText(typed));
  const attempts = filled.map(([variant, typed]) => ({ variant, typed }));
  return code === null ? attempts : [{ code }, ...attempts];
}

/**
 * The attempt in the boxes or the editor, or null.
 * @param {ExerciseRecord} record
 */
export const currentAttempt = (record) =>
  attemptsIn(record).find((each) => "code" in each || each.variant === record.variant) ?? null;

/** @param {ExerciseRecord} record */
export const isStarted = (record) =>
  attemptsIn(record).length > 0 || record.tries > 0 || record.earlier.length > 0;

/** @param {SavedAttempt} attempt */
export const asText = ({ code, variant, typed = {} }) =>
  code ??
  [`For ${variant}:`, ...Object.entries(typed).map((entry) => entry.join(" = "))].join("\n");

/**
 * What `asText` wrote, with the question and the boxes' labels in place of their keys.
 * @type {(text: string, boxes: Box[], variants: Variant[]) => string}
 */
export function inWords(text, boxes, variants) {
  const [, key, entries] = text.match(/^For (.*):\n([\s\S]*)$/) ?? [];
  if (!entries) return text;
  const question = variants.find((variant) => variant.key === key)?.question.replaceAll("`", "");
  /** @type {(match: string, name: string) => string} */
  const labelled = (_, name) =>
    `${boxes.find((box) => box.name === name)?.label ?? name.replaceAll("_", " ")}: `;
  const asked = question ?? `A question that is no longer asked, with ${key}.`;
  return `${asked}\n${entries.replace(/^(\w+) = /gm, labelled)}`;
}

/** @type {(one: SavedAttempt | null, other: SavedAttempt | null) => boolean} */
export const same = (one, other) => !!one && !!other && asText(one) === asText(other);

/**
 * The attempt that solved it, if the reader has since typed over it, or else null.
 * @param {ExerciseRecord} record
 */
export const replacedSolution = (record) =>
  attemptsIn(record).some((attempt) => same(attempt, record.solvedWith)) ? null : record.solvedWith;

/** @type {(...lists: (string | string[])[]) => string[]} */
const union = (...lists) => [...new Set(lists.flat())];

/**
 * The changes that a verdict makes to a record. Marking the same answer again is not a new try.
 * @type {(record: ExerciseRecord, verdict: Verdict) => Partial<ExerciseRecord>}
 */
export function marked(record, { state, mistake }) {
  return {
    state,
    tries: record.tries + (state !== "open" && state !== record.state ? 1 : 0),
    mistakes: union(record.mistakes, mistake || []),
    ...(state === "right" && {
      solved: true,
      solvedWith: currentAttempt(record) ?? record.solvedWith,
    }),
  };
}

const [ABSENT, WRONG, UNMARKED, MAY_BE_RIGHT, RIGHT] = [0, 1, 2, 3, 4];

/** @type {(record: ExerciseRecord, attempt: SavedAttempt | null) => number} */
function rankOf(record, attempt) {
  if (!attempt) return ABSENT;
  const state = same(attempt, currentAttempt(record)) ? record.state : "open";
  if (state === "wrong") return WRONG;
  if (state === "right" || same(attempt, record.solvedWith)) return RIGHT;
  return record.solved ? MAY_BE_RIGHT : UNMARKED;
}

/**
 * The best attempt of either record, by variant. The key for code is undefined.
 * @param {ExerciseRecord} here
 * @param {ExerciseRecord} incoming
 */
function bestAttempts(here, incoming) {
  /** @type {Map<string | undefined, {attempt: SavedAttempt, rank: number}>} */
  const best = new Map();
  for (const record of [here, incoming]) {
    for (const attempt of attemptsIn(record)) {
      const [rank, rival] = [rankOf(record, attempt), best.get(attempt.variant)];
      const wins = !rival || rank > rival.rank || (rank === rival.rank && rank <= UNMARKED);
      if (wins) best.set(attempt.variant, { attempt, rank });
    }
  }
  return best;
}

/**
 * Both records' work. An attempt that loses its place is kept as earlier work.
 * @type {(here: ExerciseRecord, incoming: ExerciseRecord) => ExerciseRecord}
 */
export function merged(here, incoming) {
  const best = bestAttempts(here, incoming);
  const placed = [...best.values()].map(({ attempt }) => attempt);
  const answers = placed.filter(({ typed }) => typed).map(({ variant, typed }) => [variant, typed]);
  const [mine, theirs] = [here, incoming].map((record) => rankOf(record, currentAttempt(record)));
  const { variant } = theirs > mine || !here.variant ? incoming : here;
  const code = best.get(undefined)?.attempt.code ?? null;
  const shown = best.get(code === null ? variant : undefined);
  const solvedWith = here.solvedWith ?? incoming.solvedWith;

  const kept = new Set(placed.concat(solvedWith ?? []).map(asText));
  const all = attemptsIn(here).concat(attemptsIn(incoming), incoming.solvedWith ?? []);
  const displaced = all.map(asText).filter((text) => !kept.has(text));
  return {
    state: shown?.rank === RIGHT ? "right" : shown?.rank === WRONG ? "wrong" : "open",
    solved: here.solved || incoming.solved,
    solvedWith,
    tries: Math.max(here.tries, incoming.tries), // a sum would grow at each import of one file
    mistakes: union(here.mistakes, incoming.mistakes),
    hints: Math.max(here.hints, incoming.hints),
    variant,
    answers: Object.fromEntries(answers),
    code,
    earlier: union(here.earlier, incoming.earlier, displaced),
  };
}
