// Reading a course system's gradebook file, with the place of each cell in its bytes.
import { address } from "../address.mjs";
import { checkSize } from "../saved/file.mjs";
import { groupBy } from "./collections.mjs";

/**
 * @typedef {object} CsvCell
 * @property {string} text  Trimmed.
 * @property {number} start  With `end`, its place in the file's bytes, quotes included.
 * @property {number} end
 * @property {boolean} isQuoted
 *
 * @typedef {object} GradebookEntry  One student's line.
 * @property {CsvCell[]} cells
 * @property {string} id
 * @property {string} name
 * @property {string[]} aliases  Other names that their work may carry.
 *
 * @typedef {object} Column  One that can take grades.
 * @property {number} index
 * @property {string} heading
 * @property {{value: number, decimalMark: string}[]} maxima  Each reading of it, smallest first.
 * @property {(cells: CsvCell[]) => string | false | undefined} whyClosed  To a grade, in that line.
 *
 * @typedef {object} Contents
 * @property {"Moodle" | "Canvas"} system
 * @property {boolean} isEnglish  If not, which columns hold the grades and the names is uncertain.
 * @property {GradebookEntry[]} entries
 * @property {Column[]} columns
 *
 * @typedef {Contents & {name: string, bytes: Uint8Array<ArrayBuffer>, delimiter: string,
 *   byId: Map<string, GradebookEntry[]>}} Gradebook
 */

const DELIMITERS = [",", ";", "\t"];
const PARTICIPANT = /^(\p{L}\D*)(\d+)$/u; // in the language of Moodle's site
const NOTATIONS = {
  ".": /^(?:\d+|[1-9]\d{0,2}(?:[,'\s]\d{3})+)(?:\.\d+)?$/,
  ",": /^(?:\d+|[1-9]\d{0,2}(?:[.'\s]\d{3})+)(?:,\d+)?$/,
};
const CLOSED_IN_CANVAS = new Map([
  ["EX", "the gradebook excuses them"],
  ["N/A", "their cell holds N/A, as Canvas has not given them this assignment"],
]);
const LOCKED = "Moodle says that their grade cannot be changed";

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);
/** @param {string} text */
export const quote = (text) => `"${text.replaceAll('"', '""')}"`;
/** @type {(cells: CsvCell[], index: number) => string} */
const textAt = (cells, index) => cells[index]?.text ?? "";
/** @type {(cells: CsvCell[], heading: string) => number} */
const indexOf = (cells, heading) => cells.findIndex(({ text }) => text.toLowerCase() === heading);

/**
 * 1,000 is one or a thousand, according to the site's language, which the file does not give.
 * @param {string} text
 */
function readingsOf(text) {
  const readings = Object.entries(NOTATIONS)
    .filter(([, pattern]) => pattern.test(text))
    .map(([decimalMark]) => {
      const digits = text.split(decimalMark).map((part) => part.replace(/\D/g, ""));
      return { value: Number(digits.join(".")), decimalMark };
    });
  return readings.sort((one, other) => one.value - other.value);
}

/** @type {(lines: CsvCell[][]) => Contents | null} */
function parseCanvas(lines) {
  const head = lines.find((cells) => indexOf(cells, "id") > 0 && indexOf(cells, "section") > 0);
  if (!head) return null;
  const idIndex = indexOf(head, "id");
  const points = lines.find((cells) => /Points\sPossible/i.test(textAt(cells, 0))) ?? [];
  const entries = lines
    .filter((cells) => /^\d+(?:\.0)?$/.test(textAt(cells, idIndex)))
    .map((cells) => {
      const parts = cells.slice(0, idIndex).map(({ text }) => text); // the name may be in two
      return { cells, id: cells[idIndex].text.split(".")[0], name: parts.join(", "), aliases: [] };
    });
  /** @type {Column[]} */
  const columns = [...head.keys()]
    .filter((index) => /\(\d+\)$/.test(head[index].text) && !textAt(points, index).startsWith("("))
    .map((index) => ({
      index,
      heading: head[index].text,
      maxima: readingsOf(textAt(points, index)),
      whyClosed: (cells) => CLOSED_IN_CANVAS.get(textAt(cells, index).toUpperCase()),
    }));
  if (!columns.length) throw new Error("it has no assignment's column. Make one in Canvas first");
  return { system: "Canvas", isEnglish: true, entries, columns };
}

/** @type {(head: CsvCell[], rows: CsvCell[][]) => Column[]} */
function englishColumns(head, [first]) {
  const [index, lock] = [indexOf(head, "grade"), indexOf(head, "grade can be changed")];
  if (index < 0 || textAt(first, indexOf(head, "scale"))) return [];
  const maxima = readingsOf(textAt(first, indexOf(head, "maximum grade")));
  /** @type {Column["whyClosed"]} */
  const whyClosed = (cells) => textAt(cells, lock).toLowerCase() === "no" && LOCKED;
  return [{ index, heading: head[index].text, maxima, whyClosed }];
}

/**
 * In any language, Moodle writes the grade, then its maximum, then whether it can be changed.
 * If that last column has two words, only the teacher can say which of them is yes.
 * @type {(head: CsvCell[], rows: CsvCell[][]) => Column[]}
 */
function otherColumns(head, rows) {
  /** @param {number} index */
  const textsIn = (index) => [...new Set(rows.map((cells) => textAt(cells, index)))];
  return head.flatMap(({ text: heading }, index) => {
    const [grades, [maximum, ...others], words] = [index, index + 1, index + 2].map(textsIn);
    const maxima = others.length ? [] : readingsOf(maximum);
    if (!maxima.length || grades.some((text) => /\p{L}/u.test(text))) return [];
    const where = `${heading}, only where “${textAt(head, index + 2)}” is`;
    /** @type {Column[]} */
    const partial = (words.length === 2 ? words : []).map((yes) => ({
      index,
      maxima,
      heading: `${where} “${yes}”`,
      whyClosed: (cells) => textAt(cells, index + 2) !== yes && LOCKED,
    }));
    return [...partial, { index, heading, maxima, whyClosed: () => false }];
  });
}

/**
 * Its headings may be in any language, so it is known by a column of "Participant 11".
 * @type {(lines: CsvCell[][]) => Contents | null}
 */
function parseMoodle(lines) {
  const headAt = lines.findIndex((cells) => indexOf(cells, "identifier") >= 0);
  const isEnglish = headAt >= 0;
  const [head = [], ...below] = lines.slice(Math.max(headAt, 0));
  // That export ends each line with the time of its download, in seconds.
  if (!isEnglish && below.some((cells) => /^\d{10}$/.test(textAt(cells, head.length - 1)))) {
    throw new Error("it is Moodle's Grades export. Add the assignment's grading worksheet instead");
  }
  /** @param {number} index */
  const isIdentifier = (index) => below.every((cells) => PARTICIPANT.test(textAt(cells, index)));
  const idIndex = isEnglish
    ? indexOf(head, "identifier")
    : [...head.keys()].findIndex(isIdentifier);
  const rows = below.filter((cells) => PARTICIPANT.test(textAt(cells, idIndex)));
  if (!rows.length || head.length < 3) return null;
  const entries = rows.map((cells) => {
    const [, word, id] = cells[idIndex].text.split(PARTICIPANT);
    const name = textAt(cells, isEnglish ? indexOf(head, "full name") : idIndex + 1) || word.trim();
    const others = isEnglish ? [] : cells.map(({ text }) => text);
    return { cells, id, name, aliases: [...others, word, word + id] }; // as anonymous files are named
  });
  const columns = (isEnglish ? englishColumns : otherColumns)(head, rows);
  if (columns.length) return { system: "Moodle", isEnglish, entries, columns };
  throw new Error(
    "it has no grade in points. Moodle skips a number where the grade is on a scale, such as Pass and Fail",
  );
}

/**
 * The lines that are not blank, or none if this is not the delimiter.
 * @type {(parse: (text: string, options: object) => CsvCell[][], text: string,
 *   delimiter: string) => CsvCell[][]}
 */
function linesIn(parse, text, delimiter) {
  /** @type {(value: string, context: {bytes: number, quoting: boolean}) => CsvCell} */
  function cast(value, { bytes: end, quoting: isQuoted }) {
    const start = end - encode(isQuoted ? quote(value) : value).length;
    return { text: value.trim(), start, end, isQuoted };
  }
  const options = { bom: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  try {
    const lines = parse(text, { ...options, delimiter, cast });
    return lines.filter((cells) => cells.some((cell) => cell.text));
  } catch {
    return [];
  }
}

/**
 * An error's message says why "it" is refused.
 * @type {(name: string, file: Blob) => Promise<Gradebook>}
 */
export async function readGradebook(name, file) {
  checkSize(file.size);
  const { parse } = await import(address("csv-parse", "dist/esm/sync.js")).catch(() => {
    throw new Error("the CSV reader could not load. Reload the page");
  });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  // A byte that is not UTF-8 decodes to a longer sign, which would put every later cell out of place.
  if (encode(text).length !== bytes.length) {
    throw new Error("it is not in UTF-8. Use it as it was downloaded, or save it as CSV UTF-8");
  }
  for (const delimiter of DELIMITERS) {
    const lines = linesIn(parse, text, delimiter);
    const found = parseCanvas(lines) ?? parseMoodle(lines);
    if (found)
      return { name, bytes, delimiter, ...found, byId: groupBy(found.entries, ({ id }) => id) };
  }
  throw new Error("it is neither Moodle's grading worksheet nor Canvas's gradebook export");
}
