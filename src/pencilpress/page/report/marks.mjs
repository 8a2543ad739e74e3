// Working out marks afresh. Each attempt gains a `verdict`.
import { mark } from "../exercises/marker.mjs";

/** @import { ReportVerdict } from "../python/types.mjs" */
/** @import { Student } from "./roster.mjs" */
/** @import { Attempt, Entry, ExerciseKey, Exercises, Submission } from "./submission.mjs" */

/**
 * @typedef {Map<Submission, Record<string, string>>} Rulings  The teacher's marks, by exercise.
 *
 * @typedef {object} Row
 * @property {Student} student
 * @property {string[]} states  One for each column.
 * @property {number | null} total  Null if nothing could be marked.
 *
 * @typedef {{ columns: ExerciseKey[], rows: Row[] }} Sheet
 */

/** @type {(message: string) => ReportVerdict} */
export const unmarked = (message) => ({ state: "unmarked", message });

const UNKNOWN = unmarked("This book does not ask the question with these numbers.");
const BEST_FIRST = ["right", "waiting", "unmarked", "wrong", "open"];

/** @param {Attempt} attempt */
export const isRight = ({ verdict }) => verdict?.state === "right";

/**
 * One that is not marked may be right, so it beats a wrong one.
 * @param {string[]} states
 */
const best = (states) => BEST_FIRST.find((state) => states.includes(state)) ?? "";

/**
 * The state of one file's best attempt at an exercise, or "" if it was not tried.
 * @param {Partial<Entry>} entry
 */
export const bestState = ({ attempts = [], cleared = "" } = {}) =>
  best(attempts.map(({ verdict }) => verdict?.state ?? "waiting")) || cleared;

/** @param {Entry} [entry] */
export const isTried = (entry) => bestState(entry) !== "";

/** @param {Student} student */
export const hasNoReadableFile = ({ files }) => !files.some(({ work }) => work);

/** @type {(file: Submission, exercises: ExerciseKey[]) => boolean} */
export const needsPython = ({ work }, exercises) =>
  exercises.some(({ id }) => bestState(work?.get(id)) === "waiting");

/** @param {string[]} states */
export const countRight = (states) => states.filter((state) => state === "right").length;

/** @type {(work: Map<string, Entry>, exercises: Exercises) => void} */
export function markPencils(work, exercises) {
  for (const [id, { attempts }] of work) {
    const { boxes = [], variants } = exercises.get(id) ?? {};
    for (const attempt of attempts) {
      const variant = variants?.find(({ key }) => key === attempt.variant);
      if (attempt.verdict || "cell" in attempt || ("code" in attempt && !variants)) continue;
      attempt.question = variant?.question;
      attempt.verdict = variant && attempt.typed ? mark(boxes, variant, attempt.typed) : UNKNOWN;
    }
  }
}

/**
 * The exercises of each page that anyone tried, or all of them if nobody tried any.
 * @type {(students: Student[], all: ExerciseKey[]) => ExerciseKey[]}
 */
export function triedPages(students, all) {
  const files = students.flatMap((student) => student.files);
  const tried = all.filter(({ id }) => files.some(({ work }) => isTried(work?.get(id))));
  const pages = new Set(tried.map(({ page }) => page));
  return pages.size ? all.filter(({ page }) => pages.has(page)) : all;
}

/**
 * The files that leave the student's mark for exercise `id` to the teacher, if any do.
 * @type {(student: Student, id: string, rulings: Rulings) => Submission[]}
 */
export function unmarkedFiles(student, id, rulings) {
  /** @param {Submission} file */
  const stateIn = ({ work }) => bestState(work?.get(id));
  if (hasNoReadableFile(student)) return student.files;
  if (student.files.some((file) => ["right", "waiting"].includes(stateIn(file)))) return [];
  return student.files.filter(
    (file) => file.mayHoldWork || stateIn(file) === "unmarked" || rulings.get(file)?.[id],
  );
}

/**
 * Adds a teacher's manual mark. It is keyed by file, so that it survives regrouping.
 * @type {(rulings: Rulings, files: Submission[], id: string, state: string) => Rulings}
 */
export function withRuling(rulings, files, id, state) {
  const ruled = new Map(rulings);
  for (const file of files) ruled.set(file, { ...rulings.get(file), [id]: state });
  return ruled;
}

/** @type {(student: Student, id: string, rulings: Rulings) => string} */
export function stateOf(student, id, rulings) {
  const unsure = unmarkedFiles(student, id, rulings);
  /** @param {Submission} file */
  const stateIn = (file) =>
    unsure.includes(file) ? (rulings.get(file)?.[id] ?? "unmarked") : bestState(file.work?.get(id));
  return best(student.files.map(stateIn));
}

/** @type {(students: Student[], columns: ExerciseKey[], rulings: Rulings) => Sheet} */
export function sheetOf(students, columns, rulings) {
  const rows = students.map((student) => {
    const states = columns.map(({ id }) => stateOf(student, id, rulings));
    const isUnknown = hasNoReadableFile(student) && states.every((state) => state === "unmarked");
    return { student, states, total: isUnknown ? null : countRight(states) };
  });
  return { columns, rows };
}
