// The list of the class's commonest mistakes.
import { richText } from "../exercises/rich-text.mjs";
import { h } from "../explorers/lib/dom.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { distinct, groupBy } from "./collections.mjs";

/** @import { Sheet } from "./marks.mjs" */
/** @import { Student } from "./roster.mjs" */
/** @import { Attempt, ExerciseKey } from "./submission.mjs" */

/** @typedef {{student: Student, exercise: ExerciseKey, message: string}} Made */

const MOST_LISTED = 10;

/** @type {(student: Student, exercise: ExerciseKey) => Made[]} */
function madeBy(student, exercise) {
  return student.files
    .flatMap(({ work }) => work?.get(exercise.id) ?? [])
    .flatMap(({ attempts, mistakes = [] }) => [...mistakes, ...attempts.map(mistakeIn)])
    .filter((name) => Object.hasOwn(exercise.messages, name))
    .map((name) => ({ student, exercise, message: exercise.messages[name] }));
}

/** @param {Attempt} attempt */
const mistakeIn = ({ verdict }) => verdict?.mistake ?? "";

/** @param {{made: Made[], students: number}} mistake */
function item({ made, students }) {
  const sections = new Map(made.map(({ exercise }) => [exercise.href, exercise.section]));
  const links = [...sections].flatMap(([href, name]) => [
    ", ",
    h("a", { href, target: "_blank" }, name),
  ]);
  const again = h("p", { className: "bp-again" }, "Teach again: ", ...links.slice(1));
  const words = richText(made[0].message, made[0].exercise.formulas);
  return h("li", {}, h("strong", {}, `${count(students, "student")}. `), ...words, again);
}

/** @param {Sheet} sheet */
export function mistakesIn({ rows, columns }) {
  const all = rows.flatMap(({ student }) => columns.flatMap((each) => madeBy(student, each)));
  const commonest = [...groupBy(all, ({ message }) => message).values()]
    .map((made) => ({ made, students: distinct(made, ({ student }) => student) }))
    .sort((one, other) => other.students - one.students);
  return all.length ? commonest.slice(0, MOST_LISTED).map(item) : [h("li", {}, "None so far.")];
}
