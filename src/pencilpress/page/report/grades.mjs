// Which cells of a gradebook get a grade, and the file with them filled in.
import { num } from "../explorers/lib/svg.mjs";
import { groupBy } from "./collections.mjs";
import { quote } from "./gradebook.mjs";
import { isSameName, wordsOf } from "./names.mjs";
import { fullName } from "./roster.mjs";

/** @import { Column, CsvCell, Gradebook, GradebookEntry } from "./gradebook.mjs" */
/** @import { Row, Sheet } from "./marks.mjs" */
/** @import { Student } from "./roster.mjs" */

/**
 * @typedef {object} Grading  Where the grades go.
 * @property {Gradebook} gradebook
 * @property {Column} [column]  The one to fill, once it is known.
 * @property {number} outOf  NaN until it is known.
 *
 * @typedef {CsvCell & {grade: number}} Grade
 */

/**
 * With the grades going to `column`, out of its maximum if that can be read in only one way.
 * @type {(gradebook: Gradebook, column?: Column) => Grading}
 */
export function withColumn(gradebook, column) {
  const [outOf, ...others] = new Set(column?.maxima.map(({ value }) => value));
  return { gradebook, column, outOf: (!others.length && outOf) || Number.NaN };
}

/** @type {(entry: GradebookEntry, student: Student) => boolean} */
const isTheirs = ({ name, aliases }, student) =>
  [name, ...aliases].some((each) => isSameName(wordsOf(each), wordsOf(student.name)));

/**
 * The gradebook's spelling of the row's name, unless the teacher has typed one.
 * @type {(student: Student, gradebook?: Gradebook) => string}
 */
export function realName(student, gradebook) {
  const entry = gradebook?.byId.get(student.id)?.find((each) => isTheirs(each, student));
  return entry && gradebook?.isEnglish && !student.isRenamed ? entry.name : student.name;
}

/**
 * What the teacher must settle before any grade can be written, or "".
 * @param {Grading} grading
 */
export function question({ gradebook, column, outOf }) {
  if (!column) return "Choose the column to fill.";
  const maxima = [...new Set(column.maxima.map(({ value }) => value))];
  const readings = maxima.map(num).join(" or ");
  const doubt = maxima.length > 1 ? ` The file's maximum could mean ${readings}.` : "";
  if (!(outOf > 0)) return `Say what the homework is out of.${doubt}`;
  const isAbove = gradebook.system === "Moodle" && outOf > (maxima.at(-1) ?? outOf);
  return isAbove ? `Lower “Out of”: Moodle skips any grade above its maximum, ${readings}.` : "";
}

/**
 * Why this row's total must not be written.
 * @type {(row: Row, grading: Grading) => string | false | undefined}
 */
function reasonToSkip({ student, states, total }, { gradebook, column }) {
  const [entry, twin] = gradebook.byId.get(student.id) ?? [];
  if (!student.id) return "their work has no id from the course system";
  if (!entry) return "their id is not in the gradebook";
  if (twin) return "their id is in the gradebook more than once";
  if (!isTheirs(entry, student)) return `that id belongs to ${fullName(entry)}`;
  if (total === null) return "nothing that they handed in can be marked";
  if (states.includes("unmarked")) return "they have a “!” to settle";
  if (column && !entry.cells[column.index]) return "their line in the gradebook is cut short";
  return column?.whyClosed(entry.cells);
}

/**
 * The cells that get a grade, who is `skipped` and why, and who in the gradebook is `absent`.
 * @param {Grading} grading
 * @param {Sheet} sheet
 */
export function matchRows(grading, { columns, rows }) {
  const { gradebook, column, outOf } = grading;
  const rowsById = groupBy(rows, ({ student }) => student.id);
  /** @type {[Grade[], string[]]} */
  const [grades, skipped] = [[], []];
  for (const row of rows) {
    const isShared = rowsById.get(row.student.id)?.length !== 1;
    const reason = reasonToSkip(row, grading) || (isShared && "another row has their id too");
    const cell = column && gradebook.byId.get(row.student.id)?.[0].cells[column.index];
    if (reason) skipped.push(`${fullName(row.student)}: ${reason}.`);
    else if (cell) grades.push({ ...cell, grade: (outOf * Number(row.total)) / columns.length });
  }
  const absent = gradebook.entries.filter(({ id }) => !rowsById.has(id)).map(fullName);
  return { grades, skipped, absent };
}

/**
 * The gradebook's own bytes, except in the cells that get these `grades`.
 * @type {(grading: Grading, grades: Grade[]) => File}
 */
export function filledFile({ gradebook: { name, bytes, delimiter }, column, outOf }, grades) {
  const edits = grades.toSorted((one, other) => one.start - other.start);
  // Where the maximum has two readings, Out of says which is meant.
  const maximum = column?.maxima.find(({ value }) => value >= outOf) ?? column?.maxima[0];
  const pieces = edits.flatMap(({ start, isQuoted, grade }, index) => {
    const text = grade.toFixed(2).replace(".", maximum?.decimalMark ?? ".");
    const unchanged = bytes.subarray(edits[index - 1]?.end, start);
    return [unchanged, isQuoted || text.includes(delimiter) ? quote(text) : text];
  });
  return new File([...pieces, bytes.subarray(edits.at(-1)?.end)], name, { type: "text/csv" });
}
