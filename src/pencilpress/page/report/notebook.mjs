// Reads a handed-in notebook. Cells of plain literals are marked here, and the rest in Python.
import { mark } from "../exercises/marker.mjs";
import { isString } from "../saved/validators.mjs";

/** @import { Box } from "../exercises/types.mjs" */
/** @import { Attempt, Entry, ExerciseKey, Exercises } from "./submission.mjs" */

const CHECK = /^[^#\n]*\bcheck\(\s*["']([\w-]+)["']/gm;
const QUESTION = /YOUR TURN[\s\S]*\bhint\("([\w-]+)"\)/;
const NAME = /^[# ]*Your name:(.*)/m; // the line that notebooks/name_cell.py writes
const NUMBER = String.raw`[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)`;
const PLAIN = String.raw`\.\.\.|${NUMBER}|\[\s*${NUMBER}(?:\s*,\s*${NUMBER})*\s*\]`;
const ASSIGNMENT = new RegExp(String.raw`^(\w+) *= *(${PLAIN}) *$`, "gm");
const GIVEN = String.raw`\s*,\s*(\w+) *= *(${PLAIN}|"[A-Za-z]"|[A-Za-z_]\w*)`;
const CALL = new RegExp(String.raw`^check\(\s*["'][\w-]+["']((?:${GIVEN})+)\s*,?\s*\)\s*$`);
const STARTER = /^def (\w+)\([^()]*\):\s+return \.\.\.\s+check\("[\w-]+", \1\)$/;
const VARIANT = /,\s*variant *= *(\d+)(?=\s*[,)])/;

/** @param {string} cell */
const withoutComments = (cell) => cell.replace(/#.*/g, "");
/** @param {Box[]} boxes */
const hasVariantBox = (boxes) => boxes.some(({ name }) => name === "variant");

/**
 * The number of the variant that a cell asks for.
 * @type {(cell: string, boxes: Box[]) => number}
 */
const variantIn = (cell, boxes) =>
  Number((!hasVariantBox(boxes) && withoutComments(cell).match(VARIANT)?.[1]) || 1);

/**
 * The boxes of a cell that only checks plain numbers or letters, which it may first name.
 * @type {(cell: string, boxes: Box[]) => Record<string, string> | null}
 */
function typedIn(cell, boxes) {
  const code = withoutComments(cell).replace(VARIANT, hasVariantBox(boxes) ? "$&" : "");
  const split = code.search(/^check\(/m);
  const [above, call] = [code.slice(0, split), code.slice(split).match(CALL)];
  if (!call || above.replace(ASSIGNMENT, "").trim()) return null;
  const values = new Map([...above.matchAll(ASSIGNMENT)].map(([, name, text]) => [name, text]));
  /** @type {[box: string, text: string][]} */
  const pairs = [...call[1].matchAll(new RegExp(GIVEN, "g"))].map(([, box, given]) => [
    boxes.find(({ keyword }) => keyword === box)?.name ?? box,
    /^[A-Za-z_]/.test(given) ? (values.get(given) ?? "") : given,
  ]);
  /** @param {string} box */
  const isBox = (box) => boxes.some(({ name }) => name === box);
  const isRepeated = new Map(pairs).size < pairs.length;
  if (isRepeated || !pairs.every(([box, text]) => isBox(box) && text)) return null;
  // In Python a comma is always a separator. A space after it stops it reading as a decimal mark.
  /** @param {string} text */
  const asTyped = (text) => text.replace(/\.\.\.|"/g, "").replace(/\s*,\s*/g, ", ");
  return Object.fromEntries(pairs.map(([box, text]) => [box, asTyped(text)]));
}

/**
 * Whether a code exercise's cell is as some edition handed it out. Docstrings get reworded.
 * @type {(cell: string, blank?: string) => boolean}
 */
function isUntouched(cell, blank = "") {
  const [found, ours] = [cell, blank].map((text) =>
    text.replace(/"""[\s\S]*?"""|\s+$/gm, "").trim(),
  );
  return found === ours || STARTER.test(found);
}

/**
 * What a cell that checks `exercise` comes to without Python: [] if blank, and null if unknown.
 * @type {(cell: string, exercise?: Partial<ExerciseKey>) => Attempt[] | null}
 */
function readWithoutPython(cell, { boxes = [], variants, numbered = [], blank } = {}) {
  if (isUntouched(cell, blank)) return [];
  const typed = variants && typedIn(cell, boxes);
  if (!typed) return null;
  if (!Object.values(typed).join("")) return [];
  const number = variantIn(cell, boxes);
  const variant = variants.find(({ key }) => key === numbered[number - 1]);
  const verdict = variant && mark(boxes, variant, typed);
  // The answer parser finds some valid literals ambiguous, such as 2.000. Leave those to Python.
  if (!verdict || verdict.state === "open") return null;
  return [{ question: variant.question, typed, given: { number, typed }, verdict }];
}

/** @param {string} text */
const checkedIn = (text) => new Set([...text.matchAll(CHECK)].map((found) => found[1]));

/**
 * For each exercise that the notebook sets, the cell that is, or should be, its answer.
 * @param {{type: unknown, text: string, exercise: unknown}[]} cells
 */
function answerCells(cells) {
  const found = new Map();
  for (const [index, { type, text, exercise }] of cells.entries()) {
    const asked = type !== "code" && text.match(QUESTION)?.[1];
    if (asked && !found.has(asked)) found.set(asked, cells[index + 1]);
    else if (!asked && isString(exercise)) found.set(exercise, cells[index]);
  }
  return found;
}

/**
 * @typedef {{cell_type?: unknown, source?: unknown, metadata?: {bypencil?: {exercise?: unknown}}}}
 *   HandedInCell
 *
 * @typedef {object} Notebook  What kernel/grader.py runs.
 * @property {string[]} sources  The code cells.
 * @property {number[]} skippable  The indexes of the book's slow ones.
 * @property {Set<number>} settled  The indexes of those that were marked without Python.
 */

/**
 * @param {{cells: (HandedInCell | null)[]}} content
 * @param {Exercises} exercises
 * @param {string[]} slowCells
 * @returns {{name: string, work: Map<string, Entry>, notebook: Notebook}}
 */
export function fromNotebook(content, exercises, slowCells) {
  const cells = content.cells
    .map((cell) => ({
      type: cell?.cell_type,
      text: Array.isArray(cell?.source) ? cell.source.join("") : cell?.source,
      exercise: cell?.metadata?.bypencil?.exercise,
    }))
    .filter(({ text }) => isString(text))
    .map((cell) => ({ ...cell, text: String(cell.text).replace(/\r\n?/g, "\n") }));
  const sources = cells.filter(({ type }) => type === "code").map(({ text }) => text);
  const [work, settled] = [new Map(), new Set()];
  /** @type {(id: string, attempts: Attempt[]) => void} */
  function add(id, attempts) {
    if (!work.has(id)) work.set(id, { attempts: [], mistakes: [] });
    work.get(id).attempts.push(...attempts);
  }

  for (const [cellIndex, cell] of sources.entries()) {
    for (const id of checkedIn(cell)) {
      const attempts = readWithoutPython(cell, exercises.get(id));
      if (attempts) settled.add(cellIndex);
      add(id, attempts?.map((attempt) => ({ ...attempt, cellIndex })) ?? [{ cellIndex, cell }]);
    }
  }
  for (const { type, text } of cells.filter(({ type }) => type !== "code")) {
    for (const id of [...checkedIn(text)].filter((id) => !work.get(id)?.attempts.length)) {
      const kind = type === "markdown" ? "Markdown" : "raw text";
      const whyUnchecked = `The cell was turned into ${kind}, so it does not run.`;
      if (exercises.has(id)) add(id, [{ cell: text, whyUnchecked }]);
    }
  }
  for (const [id, cell] of [...answerCells(cells)].filter(([id]) => !work.has(id))) {
    const whyUnchecked = `The line check("${id}", …) has been deleted or changed.`;
    add(id, [{ cell: cell?.text ?? "", whyUnchecked }]);
  }

  const skippable = [...sources.keys()].filter((index) => slowCells.includes(sources[index]));
  const names = sources.map((source) => source.match(NAME)?.[1].trim());
  return { name: names.find(Boolean) ?? "", work, notebook: { sources, skippable, settled } };
}
