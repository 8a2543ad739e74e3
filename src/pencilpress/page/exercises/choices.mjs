// Reading which choice an answer means. The twin of marking/choices.py, which gives the reasons.
import { read, Unreadable } from "../explorers/lib/answer-parser.mjs";

const NO_SUCH_CHOICE = 'I cannot tell which choice this is. Give one letter, like "A".';

/** @param {string} text */
const normalized = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("−", "-")
    .replace(/[\s\u200b`'"‘’“”]/g, "")
    .replace(/\.$/, "");

/** @type {(given: string, choices: string[]) => string} */
export function chosen(given, choices) {
  const known = choices.map(normalized);
  const text = normalized(given);
  if (known.includes(text)) return choices[known.indexOf(text)];
  const [, letter, rest] = text.match(/^[([]?([a-z])(?:[.:)\]]+(.*))?$/) ?? [];
  if (letter) {
    const index = letter.charCodeAt(0) - "a".charCodeAt(0);
    if (index < choices.length && (!known.includes(rest) || rest === known[index]))
      return choices[index];
  } else if (choices.every((choice, index) => choice.endsWith(` ${index + 1}`))) {
    const number = Number(read(given, "whole"));
    return choices[number - 1] ?? String(number);
  }
  throw new Unreadable(NO_SUCH_CHOICE);
}
