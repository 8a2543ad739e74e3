// A worked notebook, as progress to import. The class report's reader reads it and marks it.
import { ALSO_GIVEN, literal } from "../download/literals.mjs";
import { mark } from "../exercises/marker.mjs";
import { markCode } from "../report/code-marker.mjs";
import { isRight, needsPython } from "../report/marks.mjs";
import { withFreshPython } from "../report/sandbox.mjs";
import { readSubmission } from "../report/submission.mjs";
import { firstSolved } from "../review/schedule.mjs";
import {
  blank,
  currentAttempt,
  hasText,
  marked,
  merged,
  replacedSolution,
  same,
} from "../saved/record.mjs";
import { load } from "../saved/store.mjs";

/** @import { RunJob } from "../python/types.mjs" */
/** @import { Importing } from "./import.mjs" */
/** @import { Verdict } from "../exercises/types.mjs" */
/** @import { Attempt, Entry } from "../report/submission.mjs" */
/** @import { ExerciseKey, Exercises, Submission } from "../report/submission.mjs" */
/** @import { ExerciseRecord, Progress, Typed, Work } from "../saved/types.mjs" */

/**
 * @typedef {object} Note  What the reader should know of one exercise.
 * @property {string} id
 * @property {string} text
 * @typedef {{record?: ExerciseRecord, note?: string}} Outcome  What became of one attempt.
 */

const CHECK_LINE = /^check\(\s*["']([\w-]+)["'][^()]*\).*$/gm;
const NO_PYTHON = "Python could not be loaded to mark it. Check your connection, and import again.";
const NO_SUCH_EXERCISE = "not brought. This book has no such exercise.";
const NO_ANSWER = "its function gives no answer yet, so it went to Your earlier work.";
const NOT_ALONE =
  "solved, but its code passes only with the rest of the notebook, which was not brought.";

/**
 * A code exercise's cell as the page's editor would hold it.
 * @type {(cell: string, id: string) => string}
 */
function editorText(cell, id) {
  const code = cell.replace(CHECK_LINE, (line, named) => (named === id ? "" : line));
  return code.replace(ALSO_GIVEN, "").trimEnd();
}

/** @type {(fields: Partial<ExerciseRecord>, verdict: Verdict) => ExerciseRecord} */
const recordOf = (fields, verdict) => {
  const record = { ...blank(), ...fields };
  return { ...record, ...marked(record, verdict) };
};

/** @type {(attempt: Attempt, exercise: ExerciseKey) => Outcome} */
function pencilOutcome({ given, verdict, whyUnchecked }, { id, boxes = [], variants, numbered }) {
  const variant = variants?.find(({ key }) => key === numbered?.[Number(given?.number) - 1]);
  if (!variant) return { note: `not brought. ${whyUnchecked ?? verdict?.message ?? NO_PYTHON}` };
  // The notebook's own code could have written anything in `given`.
  const read = Object.fromEntries(boxes.map(({ name }) => [name, `${given?.typed?.[name] ?? ""}`]));
  if (!hasText(read)) return {};

  // An answer that has been to a notebook and back keeps the spelling that it had here.
  const { answers, solvedWith } = load(id);
  /** @param {Typed} texts */
  const asPython = (texts = {}) =>
    boxes.map((box) => literal(box, texts[box.name], variant.answer[box.name])).join();
  const spellings = [answers[variant.key], solvedWith?.typed];
  const typed = spellings.find((texts) => asPython(texts) === asPython(read)) ?? read;
  const fields = { variant: variant.key, answers: { [variant.key]: typed } };
  return { record: recordOf(fields, mark(boxes, variant, typed)) };
}

/** @type {(attempt: Attempt, exercise: ExerciseKey) => Outcome} */
function codeOutcome({ verdict, editor = {}, whyUnchecked }, { id }) {
  // With its check gone, the cell may not be the answer at all.
  if (whyUnchecked && !isRight(editor)) return { note: `not brought. ${whyUnchecked}` };
  if (!editor.code && !isRight({ verdict }))
    return { note: "not brought. Its cell has no function." };
  const { code: here, solvedWith } = load(id);
  const known = [here, solvedWith?.code].find((text) => text?.trimEnd() === editor.code);
  const code = known ?? (editor.code || null);
  if (isRight({ verdict }) && !isRight(editor)) {
    return { record: { ...blank(), code, solved: true, tries: 1 }, note: NOT_ALONE };
  }
  const { state = "unmarked", mistake, message = NO_PYTHON } = editor.verdict ?? {};
  if (state === "open" && code && here && !known) {
    return { record: { ...blank(), earlier: [code] }, note: NO_ANSWER };
  }
  if (state !== "unmarked") return { record: recordOf({ code }, { state, mistake }) };
  return { record: { ...blank(), code }, note: `brought, but not marked. ${message}` };
}

/**
 * A download holds both the page's answer and the right one that it replaced. When both come back,
 * the right one must not take its old place again.
 * @type {(records: ExerciseRecord[], here: ExerciseRecord) => ExerciseRecord[]}
 */
function withoutReplaced(records, here) {
  const isBack = records.some((record) => same(currentAttempt(record), currentAttempt(here)));
  const replaced = isBack ? replacedSolution(here) : null;
  return records.filter((record) => !same(currentAttempt(record), replaced));
}

/**
 * Run the notebook if an answer needs it. Then try each function alone, as its editor would.
 * @type {(file: Submission, exercises: Exercises, importing: Importing) => Promise<void>}
 */
async function markAll(file, exercises, { signal, onStep }) {
  const attemptsAtCode = () =>
    [...(file.work ?? [])].filter(([id]) => !exercises.get(id)?.variants);
  function addEditors() {
    for (const [id, { attempts }] of attemptsAtCode()) {
      for (const attempt of attempts) {
        attempt.editor = { code: editorText(attempt.cell ?? "", id) };
      }
    }
  }
  addEditors();
  if (!needsPython(file, [...exercises.values()])) return;
  onStep("Starting Python…");
  await withFreshPython(async (quietly) => {
    /** @type {RunJob} */
    function run(job) {
      if (job.job === "mark")
        onStep(`Marking “${exercises.get(job.id)?.title.replaceAll("`", "")}”…`);
      return quietly(job, (at) =>
        onStep(`Running cell ${at + 1} of ${file.notebook?.sources.length}…`),
      );
    }
    await markCode(file, exercises, run, addEditors);
    // One at a time, since markCode stops at an exercise's first right attempt
    const tried = attemptsAtCode().filter(([, { attempts }]) => attempts.length);
    for (let index = 0; tried.some(([, { attempts }]) => attempts[index]); index++) {
      /** @type {[string, Entry][]} */
      const editors = tried.map(([id, { attempts }]) => [
        id,
        { attempts: [(attempts[index] ?? attempts[0]).editor ?? {}] },
      ]);
      await markCode({ work: new Map(editors) }, exercises, run, () => {});
    }
  }, signal).catch(() => {}); // each answer that is left without a verdict gets a note
}

/**
 * An error's message says why "it" is refused.
 * @type {(file: File, importing: Importing) => Promise<Progress & {notes: Note[]}>}
 */
export async function progressInNotebook(file, importing) {
  /** @type {{keys: ExerciseKey[], slowCells: string[]}} */
  const { keys, slowCells } = await (await fetch(importing.keysUrl)).json();
  const exercises = new Map(keys.map((exercise) => [exercise.id, exercise]));
  const dropped = { path: [file.name], size: file.size, text: () => file.text() };
  const submission = await readSubmission(dropped, { exercises, slowCells });
  const { error, unknownIds = [], signature = "" } = submission;
  if (error) throw new Error(error);
  await markAll(submission, exercises, importing);

  /** @type {Work} */
  const work = { exercises: {}, cells: {}, games: {}, reviews: {} };
  const notes = unknownIds.map((id) => ({ id, text: NO_SUCH_EXERCISE }));
  for (const [id, exercise] of exercises) {
    const outcomeOf = exercise.variants ? pencilOutcome : codeOutcome;
    const attempts = submission.work?.get(id)?.attempts ?? [];
    const outcomes = attempts.map((attempt) => outcomeOf(attempt, exercise));
    const records = outcomes.flatMap(({ record }) => record ?? []);
    const note = outcomes.find((outcome) => outcome.note)?.note;
    if (note && !records.some(({ state }) => state === "right")) notes.push({ id, text: note });
    if (!records.length) continue;
    work.exercises[id] = withoutReplaced(records, load(id)).reduce(merged);
    if (work.exercises[id].solved && !load(id).solved) {
      work.reviews[id] = { ...load(id, "reviews"), ...firstSolved(Date.now()) };
    }
  }
  return { name: signature.slice(0, 100), work, notes };
}
