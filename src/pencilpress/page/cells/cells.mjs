// A page's code cells together: their current text, and which outputs that text has outdated.

import { h } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";
import { SECONDS_ALLOWED, SECONDS_IF_SLOW } from "../python/python.mjs";
import { load } from "../saved/store.mjs";

/** @import { CellJob } from "../python/types.mjs" */

/**
 * @typedef {object} PageCell  A code cell, as site/cells.py lists it, with its state on the page.
 * @property {string} id
 * @property {string} source
 * @property {boolean} skippable
 * @property {string} lacks  What stops it running in a browser.
 * @property {string} key  The id of its saved record.
 * @property {HTMLElement | null} el
 * @property {string[]} ranWith  The text of every cell when this one's output was made.
 */

/** @typedef {Pick<CellJob, "folder" | "files" | "absent" | "diary">} JobOptions */

/** @type {{name: string, cells: PageCell[]} & JobOptions} */
const page = JSON.parse(finderIn(document)("script[data-cells]").text);
const { name, cells: pageCells, ...jobOptions } = page;

/** @type {PageCell[]} */
export const cells = pageCells.map((cell) => ({
  ...cell,
  key: `${name}/${cell.id}`,
  el: document.querySelector(`[data-code="${CSS.escape(cell.id)}"]`),
  ranWith: pageCells.map(({ source }) => source),
}));

/** @param {PageCell} cell */
export const codeOf = (cell) => load(cell.key, "cells").code ?? cell.source;

/**
 * The job that runs `cell`. Only a reader's own code is timed.
 * @type {(cell: PageCell) => CellJob}
 */
export function jobFor(cell) {
  const sources = cells.slice(0, cells.indexOf(cell) + 1).map(codeOf);
  /** @param {number} index */
  const isUnedited = (index) => sources[index] === cells[index].source;
  /** @param {number} index */
  const limitIfEdited = (index) => (cells[index].skippable ? SECONDS_IF_SLOW : SECONDS_ALLOWED);
  return {
    ...jobOptions,
    job: "cell",
    sources,
    skippable: [...sources.keys()].filter((index) => cells[index].skippable && isUnedited(index)),
    limits: sources.map((_, index) => (isUnedited(index) ? 0 : limitIfEdited(index))),
  };
}

/** @type {(cell: PageCell, texts: string[]) => string} */
function whyOutdated(cell, texts) {
  const position = cells.indexOf(cell);
  const changed = texts.findLastIndex(
    (text, index) => index <= position && text !== cell.ranWith[index],
  );
  if (changed < 0) return "";
  if (changed === position) return "This output is from before your edit.";
  return cell.el?.dataset.cell
    ? "This output is from before your edit above."
    : "This shows the book's version, without your edit above.";
}

export function markOutdated() {
  const texts = cells.map(codeOf);
  for (const cell of cells) {
    const output = cell.el?.querySelector(".cell_output");
    if (!cell.el || !output) continue;
    const why = whyOutdated(cell, texts);
    cell.el.toggleAttribute("data-outdated", !!why);
    cell.el.querySelector(".bp-outdated")?.remove();
    if (why) output.before(h("p", { className: "bp-aside bp-outdated" }, why));
  }
}
