// Reading one handed-in file. Nothing here touches the page.

import { checkSize, FORMAT, progressIn } from "../saved/file.mjs";
import { asText, attemptsIn, isStarted } from "../saved/record.mjs";
import { fingerprint, messageOf, tryParseJson } from "../saved/validators.mjs";
import { markPencils } from "./marks.mjs";
import { fromNotebook } from "./notebook.mjs";

/** @import { Formulas } from "../exercises/rich-text.mjs" */
/** @import { Box, Variant } from "../exercises/types.mjs" */
/** @import { ReportVerdict } from "../python/types.mjs" */
/** @import { ExerciseRecord, Progress, SavedAttempt } from "../saved/types.mjs" */
/** @import { Notebook } from "./notebook.mjs" */
/** @import { InputFile } from "./unpack.mjs" */

/**
 * @typedef {object} Attempt  It has `typed`, or `code`, or `cell`.
 * @property {string} [variant]
 * @property {Record<string, string>} [typed]  The text of each box.
 * @property {string} [code]  The text of an editor.
 * @property {string} [cell]  The text of a notebook's cell.
 * @property {number} [cellIndex]  That cell's index among the code cells.
 * @property {{ number: number, typed: Record<string, string> }} [given]  What a notebook gave to
 *   a pencil exercise's `check`: the variant's number, and the text for each box.
 * @property {string} [question]  That of its variant.
 * @property {string} [origin]  Where in a progress file it was found, in words.
 * @property {string} [whyUnchecked]  Why its cell cannot run `check`.
 * @property {Attempt} [editor]  When a notebook is imported: its code, marked on its own.
 * @property {ReportVerdict} [verdict]
 *
 * @typedef {object} Entry  One file's work on one exercise.
 * @property {Attempt[]} attempts
 * @property {string[]} [mistakes]
 * @property {number} [tries]
 * @property {string} [cleared]  Its state, if it was tried and no answer is left.
 *
 * @typedef {object} Submission  It has either `work` or an `error`.
 * @property {string[]} path
 * @property {number} [modified]
 * @property {Map<string, Entry>} [work]  By exercise.
 * @property {string} [signature]  The name that was typed in it.
 * @property {string} [hash]  The same for two files with the same work and signature.
 * @property {string[]} [unknownIds]  Exercises in it that this book lacks.
 * @property {Notebook} [notebook]
 * @property {string} [error]  Why "it" was not read.
 * @property {boolean} [mayHoldWork]  Whether that error may hide some answers.
 */

/**
 * @typedef {object} ExerciseKey  What site/report.py writes for one exercise.
 * @property {string} id
 * @property {string} title
 * @property {string} page
 * @property {string} chapter
 * @property {string} section
 * @property {string} href
 * @property {Record<string, string>} messages  By the name of each known mistake.
 * @property {Formulas} formulas
 * @property {Box[]} [boxes]  For a pencil exercise, like `variants` and `numbered`.
 * @property {Variant[]} [variants]
 * @property {string[]} [numbered]  The variants' keys, in the order that `check` counts them.
 * @property {string} [blank]  A code exercise's cell, before it is filled in.
 *
 * @typedef {Map<string, ExerciseKey>} Exercises  By id.
 * @typedef {{exercises: Exercises, slowCells: string[]}} Book
 */

const MOST_ATTEMPTS = 20; // at one exercise: more than the page can save
const MOST_UNKNOWN = 10;

/** @param {Submission} file */
export const fileName = ({ path }) => path[path.length - 1];

/** @param {Submission} file */
export const looksLikeWork = (file) => !!file.work || /\.(zip|ipynb|json)$/i.test(fileName(file));

/** @type {(record: ExerciseRecord) => Entry} */
function fromRecord(record) {
  const { solvedWith, mistakes, tries } = record;
  /** @param {SavedAttempt} attempt */
  const isNew = (attempt) => !solvedWith || asText(attempt) !== asText(solvedWith);
  // Only these fields are copied, since a file could hold a forged verdict.
  /** @type {(origin: string) => (attempt: SavedAttempt) => Attempt} */
  const copyWithOrigin = (origin) => (attempt) =>
    "code" in attempt
      ? { code: attempt.code, origin }
      : { variant: attempt.variant, typed: attempt.typed, origin };
  const attempts = [
    ...(solvedWith ? [solvedWith] : []).map(copyWithOrigin("saved when the page said right")),
    ...attemptsIn(record).filter(isNew).map(copyWithOrigin("as they left it")),
  ];
  // The state to report if the student cleared their answer
  const wasWrong = !record.solved && (tries > 0 || mistakes.length > 0);
  const cleared = wasWrong ? "wrong" : isStarted(record) ? "open" : "";
  return { attempts, mistakes, tries, cleared };
}

/** @param {Progress} progress */
function fromProgress({ name, work }) {
  /** @type {[string, Entry][]} */
  const entries = Object.entries(work.exercises).map(([id, record]) => [id, fromRecord(record)]);
  return { name, work: new Map(entries) };
}

/**
 * The file's work, or else an `error` that says what it is instead. It throws if it cannot tell.
 * @param {InputFile} file
 * @param {Book} book
 * @returns {Promise<{name?: string} & Partial<Submission>>}
 */
async function contentOf(file, { exercises, slowCells }) {
  checkSize(file.size);
  const content = tryParseJson(await file.text());
  if (Array.isArray(content?.cells)) {
    const found = fromNotebook(content, exercises, slowCells);
    if (found.work.size) return found;
    return { error: "it is a notebook with none of the book's exercises" };
  }
  if (content?.format === FORMAT) return fromProgress(progressIn(content));
  if (/\.ipynb$/i.test(fileName(file))) throw new Error("it is a damaged notebook");
  if (content === undefined && looksLikeWork(file)) throw new Error("it is damaged");
  return { error: "it is not a notebook or a progress file" };
}

/**
 * Read one of unpack.mjs's files, and mark its pencil answers.
 * @type {(file: InputFile, book: Book) => Promise<Submission>}
 */
export async function readSubmission(file, book) {
  const { path, modified } = file;
  try {
    const { error, name = "", work: all, notebook } = await contentOf(file, book);
    if (!all) return { path, error };
    const hash = fingerprint(JSON.stringify([name, [...all], notebook?.sources]));
    const unknownIds = [...all.keys()]
      .filter((id) => !book.exercises.has(id))
      .slice(0, MOST_UNKNOWN)
      .map((id) => id.slice(0, 40));
    const work = new Map([...all].filter(([id]) => book.exercises.has(id)));
    for (const entry of work.values()) entry.attempts = entry.attempts.slice(0, MOST_ATTEMPTS);
    markPencils(work, book.exercises);
    return { path, modified, signature: name.slice(0, 200), hash, unknownIds, work, notebook };
  } catch (error) {
    return { path, error: messageOf(error), mayHoldWork: looksLikeWork(file) };
  }
}
