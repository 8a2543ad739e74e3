// The marks as a spreadsheet.

/** @import { Sheet } from "./marks.mjs" */

// What a spreadsheet would take for a formula, a number or a date
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/e%-]+$/;
/** @type {Record<string, number | string>} */
const MARKS = { right: 1, unmarked: "" };

/** @param {string} text */
function cell(text) {
  const safe = NOT_TEXT.test(text) ? `'${text}` : text;
  return /^[\w.-]+$/.test(safe) ? safe : `"${safe.replaceAll('"', '""')}"`;
}

/** @param {Sheet} sheet */
export function csvFile({ columns, rows }) {
  const heading = ["name", ...columns.map(({ id }) => cell(id)), "id", "total"];
  const lines = rows.map(({ student, states, total }) => [
    cell(student.name),
    ...states.map((state) => MARKS[state] ?? 0),
    /^\w*$/.test(student.id) ? student.id : cell(student.id), // a number stays one, to be looked up
    total ?? "",
  ]);
  const text = [heading, ...lines].map((line) => `${line.join(",")}\r\n`).join("");
  // Without this mark, Excel garbles any letter outside ASCII.
  const mark = /[\x80-\uffff]/.test(text) ? "\ufeff" : "";
  return new File([mark, text], "class-report.csv", { type: "text/csv" });
}
