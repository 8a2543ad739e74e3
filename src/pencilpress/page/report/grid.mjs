// The grid of marks. It is drawn from a sheet of marks.mjs: on screen whole, and on paper in parts.
import { richText } from "../exercises/rich-text.mjs";
import { button, h, setText } from "../explorers/lib/dom.mjs";
import { isExtra } from "./course-systems.mjs";
import { countRight } from "./marks.mjs";
import { fullName } from "./roster.mjs";
import { fileName, looksLikeWork } from "./submission.mjs";

/** @import { Row, Sheet } from "./marks.mjs" */
/** @import { Student } from "./roster.mjs" */
/** @import { ExerciseKey } from "./submission.mjs" */

/** @type {Record<string, string>} */
export const SIGNS = { right: "✓", wrong: "✗", open: "?", unmarked: "!", waiting: "…", "": "·" };
/** @type {Record<string, string>} For the states whose own names would not do. */
const WORDS = { open: "unfinished", unmarked: "not marked", "": "not tried" };
const MOST_UNREAD = 3; // the student's own panel lists the rest
const COLUMNS_ON_PAPER = 18;

/** @param {ExerciseKey[]} columns */
function headings(columns) {
  /** @type {(text: string, more?: object, formulas?: ExerciseKey["formulas"]) => Node} */
  const heading = (text, more, formulas = {}) =>
    h("th", { scope: "col", title: text, ...more }, h("span", {}, ...richText(text, formulas)));
  // A homework link sets the columns' order, so one page may head several runs of columns.
  const starts = [...columns.keys()].filter((at) => columns[at].page !== columns[at - 1]?.page);
  const pages = starts.map((start, index) => {
    const colSpan = (starts[index + 1] ?? columns.length) - start;
    return heading(columns[start].chapter, { colSpan, style: `grid-column: span ${colSpan}` });
  });
  const titles = columns.map(({ title, formulas }) => heading(title, {}, formulas));
  return [
    h("tr", { className: "bp-pages" }, h("td"), h("td"), ...pages),
    h("tr", { className: "bp-titles" }, heading("Student"), heading("Total"), ...titles),
  ];
}

/** @type {(student: Student, onclick?: () => void) => Node} */
function nameCell({ name, id, files }, onclick) {
  const unread = files
    .filter((file) => file.error && !isExtra(file))
    .sort((one, other) => Number(looksLikeWork(other)) - Number(looksLikeWork(one)))
    .map((file) => `${fileName(file)}: ${file.error}.`);
  const more = unread.splice(MOST_UNREAD).length;
  if (more) unread.push(`${more} more were not read.`);
  const notes = unread.map((text) => h("small", { className: "bp-unread" }, text));
  const idNote = id && id !== name ? [" ", h("small", {}, id)] : [];
  return h("th", { scope: "row" }, button(h("bdi", {}, name), onclick, ""), ...idNote, ...notes);
}

/**
 * Returns the function that shows a sheet. `open(student, exercise)` is told of a choice.
 * @param {HTMLTableElement} table
 * @param {(student: Student, exercise?: ExerciseKey) => void} [open]
 * @returns {(sheet: Sheet) => void}
 */
export function makeGrid(table, open) {
  const [head, body, foot] = [table.createTHead(), table.createTBody(), table.createTFoot()];
  let [shownIds, lines] = ["", new WeakMap()];

  /** @type {(row: Row, columns: ExerciseKey[]) => HTMLTableRowElement} */
  function lineOf({ student, states, total }, columns) {
    if (!lines.has(student)) {
      const name = nameCell(student, () => open?.(student));
      const marks = columns.map((exercise) => button("", () => open?.(student, exercise), ""));
      lines.set(student, h("tr", {}, name, h("td"), ...marks.map((mark) => h("td", {}, mark))));
    }
    const [, totalCell, ...cells] = lines.get(student).cells;
    setText(totalCell, String(total ?? ""));
    for (const [index, state] of states.entries()) {
      const mark = cells[index].firstChild;
      if (mark.dataset.mark === state) continue;
      mark.dataset.mark = state;
      mark.textContent = SIGNS[state];
      mark.ariaLabel = `${fullName(student)}, ${columns[index].title}: ${WORDS[state] ?? state}`;
    }
    return lines.get(student);
  }

  return ({ columns, rows }) => {
    const ids = columns.map(({ id }) => id).join();
    if (ids !== shownIds) {
      [shownIds, lines] = [ids, new WeakMap()];
      table.style.setProperty("--columns", String(columns.length));
      head.replaceChildren(...headings(columns));
    }
    const wanted = rows.map((row) => lineOf(row, columns));
    // While marks arrive the lines are the same, and replacing them would drop the focus.
    if (wanted[0] !== body.rows[0]) body.replaceChildren(...wanted);
    const right = columns.map((_, index) => countRight(rows.map(({ states }) => states[index])));
    const cells = right.map((number) => h("td", {}, String(number)));
    foot.replaceChildren(h("tr", {}, h("th", { scope: "row" }, "Right"), h("td"), ...cells));
  };
}

/**
 * Tables that are each narrow enough for a page, and together hold every mark.
 * @param {Sheet} sheet
 */
export function printTables({ columns, rows }) {
  const parts = Math.ceil(columns.length / COLUMNS_ON_PAPER);
  return Array.from({ length: parts }, (_, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.ceil((edge * columns.length) / parts));
    const caption = `Exercises ${from + 1} to ${to} of ${columns.length}`;
    const table = h("table", {}, h("caption", {}, caption));
    const narrowed = rows.map((row) => ({ ...row, states: row.states.slice(from, to) }));
    makeGrid(table)({ columns: columns.slice(from, to), rows: narrowed });
    return table;
  });
}
