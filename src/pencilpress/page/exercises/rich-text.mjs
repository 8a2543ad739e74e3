// Renders an exercise's text: `backticks` are code, and the build has typeset each $formula$.
import { h } from "../explorers/lib/dom.mjs";

/** @typedef {Record<string, string>} Formulas Each formula's HTML, by its source. */

const OPERAND = String.raw`[(\[]*[-−+]?\d[\d.,]*[)\]]*`;
const SUM = new RegExp(`(${OPERAND}(?: (?://|[−+×/=]) ${OPERAND})+[.,:;?]?)`);

/**
 * @param {Element} exercise
 * @returns {Formulas}
 */
export function formulasOf(exercise) {
  const templates = [...exercise.querySelectorAll("template")];
  return Object.fromEntries(
    templates.map(({ dataset, innerHTML }) => [dataset.formula, innerHTML]),
  );
}

/**
 * Only the book's own formulas become HTML, so a reader's text stays text.
 * @param {string} text
 * @param {Formulas} formulas
 * @returns {(string | Node)[]}
 */
export function richText(text, formulas) {
  return text
    .split("`")
    .flatMap((piece, index) => (index % 2 ? h("code", {}, piece) : withFormulas(piece, formulas)));
}

/** @type {typeof richText} */
function withFormulas(text, formulas) {
  for (let start = text.indexOf("$"); start >= 0; start = text.indexOf("$", start + 1)) {
    const source = Object.keys(formulas).find((known) => text.startsWith(known, start));
    if (!source) continue;
    const formula = h("span", { innerHTML: formulas[source] });
    const rest = text.slice(start + source.length);
    return [...withSums(text.slice(0, start)), formula, ...withFormulas(rest, formulas)];
  }
  return withSums(text);
}

/**
 * Keeps each sum on one line, as site/look/prose.py does for a page's prose.
 * @param {string} text
 */
const withSums = (text) =>
  text.split(SUM).map((piece, at) => (at % 2 ? h("span", { className: "bp-sum" }, piece) : piece));
