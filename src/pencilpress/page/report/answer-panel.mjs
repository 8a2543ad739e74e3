// What one student answered to one exercise, in all their files.
import { richText } from "../exercises/rich-text.mjs";
import { button, h, textBlock } from "../explorers/lib/dom.mjs";
import { SIGNS } from "./grid.mjs";
import { isRight, stateOf, unmarkedFiles, withRuling } from "./marks.mjs";
import { fullName } from "./roster.mjs";
import { fileName } from "./submission.mjs";

/** @import { Rulings } from "./marks.mjs" */
/** @import { Decide } from "./report.mjs" */
/** @import { Student } from "./roster.mjs" */
/** @import { Attempt, Entry, ExerciseKey, Submission } from "./submission.mjs" */

/** @param {string} text */
const block = (text) => Object.assign(textBlock(text), { tabIndex: 0 });
/** @param {(Node | string)[]} words */
const aside = (...words) => h("p", { className: "bp-aside" }, ...words);

/** @type {(attempt: Attempt, entry: Entry, exercise: ExerciseKey) => Node[]} */
function verdictView({ verdict }, { attempts }, { formulas }) {
  if (!verdict && attempts.some(isRight)) return [aside("Not run, since another answer is right.")];
  if (!verdict) return [aside("Waiting for its mark…")];
  const heading = verdict.state === "unmarked" ? "Not marked." : SIGNS[verdict.state];
  const words = richText(`${heading} ${verdict.message}`, formulas);
  const message = h("p", { className: `bp-${verdict.state}` }, ...words);
  return verdict.detail ? [message, block(verdict.detail)] : [message];
}

/** @type {(attempt: Attempt, exercise: ExerciseKey) => Node[]} */
function attemptView({ question, typed, code, cell }, { boxes = [], formulas }) {
  /** @param {string} name */
  const labelOf = (name) => boxes.find((box) => box.name === name)?.label ?? name;
  const lines = Object.entries(typed ?? {}).map(([name, text]) => `${labelOf(name)}: ${text}`);
  const asked = question ? [h("p", {}, ...richText(question, formulas))] : [];
  return [...asked, block(code ?? cell ?? lines.join("\n"))];
}

/** @type {(entry: Entry, file: Submission, exercise: ExerciseKey) => Node[]} */
function history({ attempts, cleared, tries, mistakes = [] }, file, { messages, formulas }) {
  const made = mistakes.filter((name) => Object.hasOwn(messages, name));
  return [
    tries && aside(`${fileName(file)} counts ${tries} ${tries === 1 ? "try" : "tries"}.`),
    cleared && !attempts.length && aside("They tried it, and then cleared their answer."),
    ...made.map((name) => aside("They were told: ", ...richText(messages[name], formulas))),
  ].flatMap((line) => line || []);
}

/** @type {(student: Student, exercise: ExerciseKey) => Node[]} */
function answers(student, exercise) {
  const entries = student.files.flatMap((file) => {
    const entry = file.work?.get(exercise.id);
    return entry ? { entry, file } : [];
  });
  const all = entries.flatMap((each) =>
    each.entry.attempts.map((attempt) => ({ attempt, ...each })),
  );
  const views = all.flatMap(({ attempt, entry, file }, index) => {
    const { cellIndex = -1, origin = cellIndex >= 0 && `code cell ${cellIndex + 1}` } = attempt;
    const from = [fileName(file), origin].filter(Boolean).join(", ");
    const number = h("strong", {}, `Attempt ${index + 1} of ${all.length}`);
    const label = h("p", { className: "bp-attempt" }, number, ` · ${from}`);
    return [label, ...attemptView(attempt, exercise), ...verdictView(attempt, entry, exercise)];
  });
  const past = entries.flatMap(({ entry, file }) => history(entry, file, exercise));
  return views.length + past.length ? [...views, ...past] : [h("p", {}, "No answer.")];
}

/**
 * The panel's contents. Where the report cannot tell, it first asks the teacher for the mark.
 * @type {(student: Student, exercise: ExerciseKey, rulings: Rulings, decide: Decide) => Node[]}
 */
export function answerPanel(student, exercise, rulings, decide) {
  const { id, title } = exercise;
  const [files, state] = [unmarkedFiles(student, id, rulings), stateOf(student, id, rulings)];
  if (!files.length) return answers(student, exercise);
  const errors = files
    .filter(({ error }) => error)
    .map((file) => aside(`${fileName(file)} was not read: ${file.error}.`));
  const buttons = ["right", "wrong"].map((mark) => {
    const step = `${fullName(student)} was marked ${mark} for ${title}.`;
    return button(`Mark ${mark}`, () =>
      decide(step, { rulings: withRuling(rulings, files, id, mark) }),
    );
  });
  return [
    h("p", {}, state === "unmarked" ? "This needs your mark." : `You marked this ${state}.`),
    h("div", { className: "bp-buttons" }, ...buttons),
    ...errors,
    ...answers(student, exercise),
  ];
}
