// Parses typed answers. It mirrors marking/answer_parser.py, which explains the rules.

const LONGEST = 5000;
const NOT_A_NUMBER = "I cannot read this as one number. Write it like 12, -0.75 or 3/4.";
const NOT_A_ROW = "I cannot read this as a row of numbers. Write it like [0, 1, 0] or 0 1 0.";
const RUN_TOGETHER = "I cannot tell where each entry ends. Put a comma between each two.";
const MIXED_COMMAS = "Some of these commas could be decimal marks. Write it like [2, 1.5, 3].";

const MINUS =
  /[\u02d7\u058a\u2010-\u2015\u2043\u2052\u207b\u208b\u2212\u2796\u2e3a\u2e3b\ufe58\ufe63]/g;
const SPACE = /[\t-\r\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
const UNSEEN = /[^ -\uffff]|\ufe0f|[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LABEL = /^(([^=]*[^=<>!])?=|([a-z_][a-z0-9_'’[\] ]*)?:|group|slot|line|spot|weight) ?/;
const ORDINAL = /^(\d+)(?:st|nd|rd|th)(?![a-z])/;
const MIXED = /^([+-]?) ?(\d+) (\d{1,2}) ?\/ ?(\d+)$/;
const WEIGHT = /^w[_ ]?(?=\[?\d)/;
const ODDS = /^(one|\d+) (?:times? )?(?:in|out of) (\d+)$/;
const WORDS = /\d ?([a-z][a-z ]*)$/;

/** @typedef {"whole" | "number" | "row"} Kind */

export class Unreadable extends Error {}

/** @param {string} typed */
const tidied = (typed) =>
  typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[！-～¼-¾⅐-⅞]|[wW][₀-₉]+/g, (sign) => sign.normalize("NFKC"))
    .replaceAll("⁄", "/")
    .replace(MINUS, "-")
    .replace(SPACE, " ")
    .replace(UNSEEN, "")
    .replace(/ +/g, " ")
    .trim()
    .toLowerCase();

export const isBlank = (typed = "") => !tidied(typed);

/** @param {string} text */
const unbracketed = (text) =>
  text
    .trim()
    .replace(/^[([]([^()[\]]*)[)\]]$/, "$1")
    .trim();

/** @type {(value: number, otherwise: string) => number} */
function finite(value, otherwise) {
  if (!Number.isFinite(value)) throw new Unreadable(otherwise);
  return value;
}

/** @type {(text: string, kind: Kind) => number} */
function decimal(text, kind) {
  let [, sign = "", digits = ""] = unbracketed(text).match(/^([+-]?) *(.*)$/s) ?? [];
  const unsure = digits.match(/^([1-9]\d{0,2})([.,])(\d{3})$/);
  if (unsure?.[2] === "." && kind === "whole") {
    const meant = `${sign}${unsure[1]}${unsure[3]}`;
    throw new Unreadable(
      `“.” could mark decimals or thousands here. If you mean ${meant}, write that.`,
    );
  }
  const grouped = digits.match(/^([1-9]\d{0,2}([,. _'’])\d{3}(?:\2\d{3})*)(.*)$/);
  if (grouped && !(unsure && kind !== "whole")) {
    const [, front, mark, rest] = grouped;
    if (/^([.,]\d*)?$/.test(rest) && !rest.startsWith(mark)) {
      digits = front.replaceAll(mark, "") + rest;
    }
  }
  if (!/^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(digits)) throw new Unreadable(NOT_A_NUMBER);
  return Number(sign + digits.replace(",", "."));
}

/** @type {(text: string, units: string[]) => string} */
function withoutUnit(text, units) {
  for (const unit of units.filter((each) => text.endsWith(each))) {
    const number = text.slice(0, -unit.length).trimEnd();
    if (/[\d.)\]]$/.test(number)) return number;
  }
  const [, words] = text.match(WORDS) ?? [];
  if (!words) return text;
  const isKnown = words.split(" ").every((word) => units.includes(word));
  if (isKnown) return text.slice(0, -words.length).trimEnd();
  throw new Unreadable(`Does “${words}” change the number? Give the number alone.`);
}

/** @type {(text: string, wanted: Kind, isSmall: boolean) => number} */
function typedNumber(text, wanted, isSmall) {
  const [, sign, whole, part, parts] = unbracketed(text).match(MIXED) ?? [];
  if (whole) {
    const size = Number(whole) + typedNumber(`${part}/${parts}`, wanted, isSmall);
    return finite(sign === "-" ? -size : size, NOT_A_NUMBER);
  }
  const bare = text.replace(ODDS, (_, count, every) => {
    const some = count.replace("one", "1");
    return wanted === "whole" ? `${every}/${some}` : `${some}/${every}`;
  });
  const kind = isSmall && !bare.endsWith(",000") ? "number" : wanted;
  const [top, bottom] = unbracketed(bare).split(/\/(.*)/);
  const value = decimal(top, kind);
  return finite(bottom === undefined ? value : value / decimal(bottom, kind), NOT_A_NUMBER);
}

/** @param {string} text */
function typedRow(text) {
  let inside = text
    .replace(/\((-[\d.]+)\)/g, "$1")
    .replace(/^(np\.)?(array)?[[({ ]*|[\])} ]*$/g, "")
    .replace(/ ?[,;]$/, "");
  if (/\d,\d/.test(inside) && /[ ;]/.test(inside) && /[2-9]/.test(inside)) {
    if (!/ ,|, /.test(inside)) inside = inside.replaceAll(",", ".");
    else if (!/\.\d/.test(inside)) throw new Unreadable(MIXED_COMMAS);
  }
  const entries = inside.split(/ ?[,;] ?| /);
  if (!entries.every((entry) => /^[+-]?(\d+\.?\d*|\.\d+)$/.test(entry))) {
    throw new Unreadable(NOT_A_ROW);
  }
  let isRun = entries.some((entry) => /^0\d/.test(entry));
  const digits = entries.join("");
  if (/^[01]+$/.test(digits)) {
    if (isRun || entries.length === 1) return [...digits].map(Number);
    isRun = !inside.includes(",") && entries.slice(0, -1).every((entry) => entry.length > 1);
  }
  if (isRun) throw new Unreadable(RUN_TOGETHER);
  return entries.map((entry) => finite(Number(entry), NOT_A_ROW));
}

/** @type {(given: string, kind: Kind, isSmall?: boolean, units?: string[]) => number | number[]} */
export function read(given, kind, isSmall = false, units = []) {
  if ([...given].length > LONGEST) {
    throw new Unreadable(`This is too long: the limit is ${LONGEST} characters.`);
  }
  const text = tidied(given)
    .replace(LABEL, "")
    .replace(/(^|[^.,])[.。]$/, "$1")
    .trimEnd();
  if (kind === "row") return typedRow(text);
  const bare = kind === "whole" ? text.replace(WEIGHT, "").replace(ORDINAL, "$1") : text;
  return typedNumber(withoutUnit(bare, units), kind, isSmall);
}
