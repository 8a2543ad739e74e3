// Putting the reader's saved work into a page's blank notebook.
import { attemptsIn, replacedSolution } from "../saved/record.mjs";
import { load, loadName } from "../saved/store.mjs";
import { ALSO_GIVEN, literal } from "./literals.mjs";

/** @import { PencilData } from "../exercises/types.mjs" */
/** @import { PencilAttempt, SavedAttempt } from "../saved/types.mjs" */

/**
 * @typedef {object} NotebookCell
 * @property {string} id
 * @property {string} cell_type
 * @property {string | string[]} source
 * @property {{bypencil?: {exercise?: string}}} metadata
 */

/** @param {NotebookCell} cell */
const textOf = ({ source }) => [source].flat().join("");

/** @param {string} text */
const asComment = (text) => text.replace(/^/gm, "# ");

/**
 * The blank cell ends with its call of `check`.
 * @type {(blank: string, code: string) => string}
 */
const codeCell = (blank, code) => `${code.trimEnd()}\n\n\n${blank.split("\n").at(-1)}`;

/**
 * `check` counts variants from 1, and the notebook asks only the first one's question.
 * @type {(blank: string, attempt: PencilAttempt, data: PencilData) => string}
 */
function pencilCell(blank, { variant, typed }, { boxes, variants }) {
  const index = variants.findIndex(({ key }) => key === variant);
  const { question, answer } = variants[index];
  const filled = blank.replace(/^( +)(\w+)=\.\.\.,/gm, (line, indent, keyword) => {
    const box = boxes.find((each) => (each.keyword || each.name) === keyword);
    return box ? `${indent}${keyword}=${literal(box, typed[box.name], answer[box.name])},` : line;
  });
  if (index === 0) return filled;
  return `${asComment(question)}\n${filled.replace('",\n', `",\n    variant=${index + 1},\n`)}`;
}

/**
 * The exercise's own cell, and one more for each attempt that does not belong in that.
 * @type {(cell: NotebookCell, id: string) => NotebookCell[]}
 */
function exerciseCells(cell, id) {
  const [record, blank] = [load(id), textOf(cell)];
  const data = document.querySelector(`[data-exercise="${CSS.escape(id)}"] form > script`);
  /** @type {PencilData | null} */
  const pencil = data && JSON.parse(data.textContent);
  /** @param {SavedAttempt} attempt */
  const isAsked = ({ code, variant }) =>
    pencil ? pencil.variants.some(({ key }) => key === variant) : code !== undefined;
  const attempts = [attemptsIn(record), replacedSolution(record) ?? []].flat().filter(isAsked);
  /** @param {SavedAttempt} attempt */
  const sourceOf = (attempt) =>
    pencil && attempt.typed
      ? pencilCell(blank, attempt, pencil)
      : codeCell(blank, `${attempt.code}`);

  const own = attempts.find(({ variant }) => variant === pencil?.variants[0].key);
  const others = attempts.filter((attempt) => attempt !== own);
  return [
    { ...cell, source: own ? sourceOf(own) : blank },
    ...others.map((attempt, index) => ({
      ...cell,
      id: `${cell.id.slice(0, 50)}-also-${index + 1}`,
      metadata: {},
      source: ALSO_GIVEN + sourceOf(attempt),
    })),
  ];
}

/**
 * @param {{cells: NotebookCell[]}} notebook
 * @param {string} page  Its name, with which the ids of its edited cells begin.
 */
export function addWork(notebook, page) {
  const name = loadName().trim().replace(/\s+/g, " ");
  notebook.cells = notebook.cells.flatMap((cell) => {
    if (cell.cell_type !== "code") return [cell];
    if (cell.metadata.bypencil?.exercise)
      return exerciseCells(cell, cell.metadata.bypencil.exercise);
    if (cell.id === "your-name") return [{ ...cell, source: `${textOf(cell)} ${name}`.trim() }];
    return [{ ...cell, source: load(`${page}/${cell.id}`, "cells").code ?? cell.source }];
  });
}
