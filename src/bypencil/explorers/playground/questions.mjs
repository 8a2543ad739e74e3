// Two questions about the reader's own diary.

import { read, Unreadable } from "../lib/answer-parser.mjs";
import { button, h } from "../lib/dom.mjs";
import { count, num, term } from "../lib/svg.mjs";
import { cut, locate } from "./diary.mjs";

/** @import { Game } from "./diary.mjs" */

/**
 * @typedef {object} Question
 * @property {string} asks
 * @property {number} answer
 * @property {string[]} [units]
 * @property {string} working
 * @property {string} hint
 * @property {[value: number, message: string][]} mistakes
 */

const WINDOWS = [40, 12, 3, 1]; // the first is past the slider's end, so it cannot be read off
const AND = new Intl.ListFormat("en-GB");
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(games: Game[], window: number) => Question} */
function howMany(games, window) {
  const { lines, pairs, spans } = cut(games, window);
  const lengths = games.map(({ length }) => length);
  const unclipped = sum(lengths.map((length) => length - window + 1));
  const each = spans.map((span) =>
    span.pairs ? `${span.game.length} − ${window} + 1 = ${span.pairs}` : "0",
  );
  const whose = games.length > 1 ? "first games have" : "first game has";
  return {
    asks:
      `Your ${whose} ${AND.format(lengths.map(num))} lines. ` +
      `How many pairs does that make, with a window of ${window}?`,
    answer: pairs,
    units: ["pairs", "pair"],
    working:
      games.length > 1
        ? `The games give ${AND.format(each)}, which is ${num(pairs)} in all.`
        : `${each}.`,
    hint: `Count each game by itself. Where does its last window of ${window} start?`,
    mistakes: [
      [
        sum(lengths.map((length) => Math.max(length - window, 0))),
        "That is one too few for each game. A game exactly as long as the window gives one pair.",
      ],
      [lines - window + 1, "That treats the diary as one long game. No window may cross a seam."],
      [unclipped, "A game that is too short gives no pairs. It cannot give fewer than none."],
      [lines, "That is the number of lines. The last few of each game start no window."],
    ],
  };
}

/** @type {(games: Game[], window: number) => Question | null} */
function whichLine(games, window) {
  const diary = cut(games, window);
  const [first, second] = diary.spans;
  if (!second?.pairs || window === 1) return null;
  const slot = second.slot + Math.min(2, second.pairs - 1);
  const { line, tick } = locate(diary, slot);
  return {
    asks: `With the same window, which line does slot ${slot} hold? Both count from 0.`,
    answer: line,
    working:
      `Game 1 fills ${count(first.pairs, "slot")}, so slot ${first.pairs} holds the first line ` +
      `of game 2, line ${second.line}. Then ${second.line} + ${term(tick)} = ${line}.`,
    hint: "How many slots does game 1 fill? The next slot holds the first line of game 2.",
    mistakes: [
      [slot, "Slots match lines only in game 1. Then the safe-list hops over its last lines."],
      [tick, "That is the tick within game 2. Lines count from the start of the diary."],
    ],
  };
}

/** @type {(text: string, units?: string[]) => number} */
function wholeIn(text, units) {
  try {
    return Number(read(text, "whole", false, units));
  } catch (error) {
    if (error instanceof Unreadable) return Number.NaN;
    throw error;
  }
}

/** @type {(question: Question, text: string) => [state: string, message: string]} */
function verdict({ answer, working, hint, mistakes, units }, text) {
  const typed = wholeIn(text, units);
  if (!Number.isInteger(typed)) return ["open", "Type a whole number."];
  if (typed === answer) return ["right", `Right. ${working}`];
  const fitting = mistakes.filter(([value]) => value === typed);
  return [
    "wrong",
    `Not yet. ${fitting.length === 1 ? `Is this how you got it? ${fitting[0][1]}` : hint}`,
  ];
}

/** @param {Question} question */
function ask(question) {
  const box = h("input", { type: "text", inputMode: "numeric", autocomplete: "off" });
  const reply = h("p", { ariaLive: "polite" });
  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    [form.dataset.verdict, reply.textContent] = verdict(question, box.value);
  }
  const label = h("label", {}, h("span", {}, question.asks), box);
  const form = h("form", { className: "bp-own-question" }, label, button("Check", check), reply);
  form.onsubmit = check;
  // JupyterLab does not let Enter submit a form.
  box.addEventListener("keydown", (event) => event.key === "Enter" && check(event));
  return form;
}

/** Returns the element, and a function that poses its questions afresh if the games call for it. */
export function questions() {
  const element = h("div", { className: "bp-questions" });
  const forms = new Map(); // a question that comes back still has its answer
  /** @param {Question} question */
  function formFor(question) {
    const key = question.asks + question.working;
    if (!forms.has(key)) forms.set(key, ask(question));
    return forms.get(key);
  }
  let posed = "";
  /** @param {Game[]} all */
  function pose(all) {
    const games = all.slice(0, 3);
    const shortest = Math.min(...games.slice(0, 2).map(({ length }) => length));
    const window = WINDOWS.find((length) => length <= shortest) ?? 1;
    const found = games.length
      ? [howMany(games, window), whichLine(games, window) ?? []].flat()
      : [];
    const wording = found.map(({ asks, working }) => asks + working).join();
    if (wording !== posed) element.replaceChildren(...found.map(formFor));
    posed = wording;
  }
  return { element, pose };
}
