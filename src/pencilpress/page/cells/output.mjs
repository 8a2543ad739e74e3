// What a cell shows while it runs, and afterwards.
import { button, h } from "../explorers/lib/dom.mjs";
import { cells, codeOf } from "./cells.mjs";

/** @import { CellResult, PartialOutput } from "../python/types.mjs" */
/** @import { PageCell } from "./cells.mjs" */

/**
 * A carriage return starts its line again, as a progress bar expects.
 * @param {string} text
 */
const applyCarriageReturns = (text) => text.replace(/^[^\n]*\r(?!\n)/gm, "");

/** @param {PageCell} cell */
function describeCell(cell) {
  if (!cell.el?.querySelector(".cell_input")) return "A hidden cell above";
  const [first] = codeOf(cell).trim().split("\n");
  return `A cell above, which starts “${first.slice(0, 60)}”,`;
}

/** @type {(cell: PageCell, what: string) => HTMLElement[]} */
function errorWithLink(cell, what) {
  const error = h("pre", { className: "bp-error" }, `${describeCell(cell)} ${what}`);
  const jump = button("Go to that cell", () => cell.el?.scrollIntoView({ block: "center" }));
  return cell.el ? [error, jump] : [error];
}

/**
 * A cell that is known not to run in a browser gets a note, in place of an error.
 * @param {PageCell} cell
 * @param {string} error
 */
function errorAbove(cell, error) {
  if (!cell.lacks) return errorWithLink(cell, `stopped with an error.\n${error}`);
  const text = `${describeCell(cell)} needs ${cell.lacks}, so this ran without some of it.`;
  return [h("p", { className: "bp-aside" }, text)];
}

/** @type {(src: string, alt: string) => HTMLElement} */
function foldablePicture(src, alt) {
  const image = h("img", { className: "dark-light", src, alt });
  const details = h("details", { open: true }, h("summary", {}, "Picture"), image);
  details.dataset.picture = ""; // so that print.mjs does not take it for an answer
  return details;
}

/**
 * Renders a run's output, whether it finished, is in progress or was stopped.
 * @type {(result: CellResult, ownCell: PageCell) => HTMLElement[]}
 */
export function outputOf({ printed, picture, note, error, above = [], cell: reached }, ownCell) {
  const isAbove = reached !== undefined && cells[reached] !== ownCell;
  const parts = [
    ...above.flatMap((fault) => errorAbove(cells[fault.at], fault.error)),
    ...(isAbove ? errorWithLink(cells[reached], "was still running.") : []),
    printed && !isAbove && h("pre", { tabIndex: 0 }, applyCarriageReturns(printed)),
    picture && foldablePicture(...picture),
    note && h("pre", {}, note),
    error && h("pre", { className: "bp-error" }, error),
  ].flatMap((part) => part || []);
  return parts.length ? [h("div", { className: "cell_output bp-ran" }, ...parts)] : [];
}

/**
 * How far a run has got. It changes too often for a screen reader's live region.
 * @type {(partial: PartialOutput, ownCell: PageCell) => string}
 */
export function progressOf({ cell: reached = 0, games }, ownCell) {
  const above = cells.indexOf(ownCell);
  const steps = [
    reached < above && `cell ${reached + 1} of the ${above} above`,
    games && `game ${games}`,
  ];
  return steps.filter(Boolean).join(", ");
}
