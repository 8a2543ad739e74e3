// Reading answers as people type them. The twin of marking/reading.py.

const LONGEST = 5000;
const NOT_A_NUMBER = "I cannot read this as one number. Write it like 12, -0.75 or 3/4.";
const NOT_A_ROW = "I cannot read this as a row of numbers. Write it like [0, 1, 0] or 0 1 0.";

export class Unreadable extends Error {}

function finite(value, otherwise) {
  if (!Number.isFinite(value)) throw new Unreadable(otherwise);
  return value;
}

function decimal(text, kind) {
  let [, sign, digits] = text.trim().match(/^([+-]?) *(.*)$/s);
  // One mark before exactly three digits may be a decimal mark or a thousands mark.
  const unsure = digits.match(/^([1-9]\d{0,2})([.,])(\d{3})$/);
  if (unsure?.[2] === (kind === "whole" ? "." : ",")) {
    const plain = `${sign}${unsure[1]}${kind === "whole" ? "" : "."}${unsure[3]}`;
    throw new Unreadable(
      `“${unsure[2]}” could mark decimals or thousands here. If you mean ${plain}, write that.`,
    );
  }
  const grouped = digits.match(/^([1-9]\d{0,2}([,. _'’])\d{3}(?:\2\d{3})*)(.*)$/);
  if (grouped && !(unsure && kind !== "whole")) {
    const [, front, mark, rest] = grouped;
    if (/^([.,]\d*)?$/.test(rest) && !rest.startsWith(mark)) {
      digits = front.replaceAll(mark, "") + rest;
    }
  }
  if (!/^(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?$/.test(digits)) throw new Unreadable(NOT_A_NUMBER);
  return Number(sign + digits.replace(",", "."));
}

function typedNumber(text, kind) {
  const [, top, bottom] = text.match(/^([^/]*)(?:\/(.*))?$/);
  const value = decimal(top, kind);
  return finite(bottom === undefined ? value : value / decimal(bottom, kind), NOT_A_NUMBER);
}

function typedRow(text) {
  const inside = text.replace(/^(np\.)?(array)?[[({\s]*|[\])}\s]*$/g, "");
  if (/^[01]+$/.test(inside)) return [...inside].map(Number);
  const entries = inside.replace(/\s*[,;]$/, "").split(/\s*[,;]\s*|\s+/);
  if (!entries.every((entry) => /^[+-]?(\d+\.?\d*|\.\d+)$/.test(entry))) {
    throw new Unreadable(NOT_A_ROW);
  }
  return entries.map((entry) => finite(Number(entry), NOT_A_ROW));
}

export function read(given, kind) {
  if (given.length > LONGEST) {
    throw new Unreadable(`This is too long: the limit is ${LONGEST} characters.`);
  }
  const text = given
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—‐‑]/g, "-")
    .replace(/\s/g, " ")
    .trim();
  return kind === "row" ? typedRow(text) : typedNumber(text, kind);
}
