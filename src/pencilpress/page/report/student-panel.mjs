// The panel that lists one student's files, and in which the teacher corrects their row.
import { button, h } from "../explorers/lib/dom.mjs";
import * as rows from "./roster.mjs";
import { fileName } from "./submission.mjs";

/** @import { Decisions } from "./report.mjs" */
/** @import { Roster, Student } from "./roster.mjs" */
/** @import { Submission } from "./submission.mjs" */

/** @type {(label: string, field: HTMLElement, action: string, act: () => void) => HTMLElement} */
function form(label, field, action, act) {
  const labelled = h("label", { className: "bp-row" }, label, field);
  const submit = h("button", { className: "bp-button" }, action);
  return h("form", { className: "bp-boxes", method: "dialog", onsubmit: act }, labelled, submit);
}

/**
 * A form that chooses one of `people`, if there are any.
 * @type {<T extends {name: string, id: string}>(label: string, people: T[], action: string,
 *   act: (chosen: T) => void) => HTMLElement | string}
 */
function chooser(label, people, action, act) {
  const options = people.map((each) => h("option", {}, rows.fullName(each)));
  const prompt = h("option", { value: "" }, "Choose a student");
  const menu = h("select", { required: true }, prompt, ...options);
  return people.length ? form(label, menu, action, () => act(people[menu.selectedIndex - 1])) : "";
}

/**
 * The panel's contents.
 * @type {(student: Student, students: Student[], state: Decisions,
 *   change: (step: string, roster: Roster) => void) => (Node | string)[]}
 */
export function studentPanel(student, students, { roster, grading }, change) {
  const who = rows.fullName(student);

  /** @param {Submission} file */
  function fileItem(file) {
    const [name, { error, signature }] = [fileName(file), file];
    const note = error ? `Not read: ${error}.` : signature && `Signed ${signature}.`;
    const about = h("span", {}, h("bdi", {}, file.path.join("/")), h("small", {}, note ?? ""));
    const split = button("Make its own row", () =>
      change(`${name} now has its own row.`, rows.splitOff(roster, file, signature || name)),
    );
    const remove = button("Leave out", () =>
      change(`${name} was left out.`, rows.leaveOut(roster, file)),
    );
    // A merged row is parted whole, so that no file stays behind under the other student's name.
    const action = error ? remove : student.parts ? "" : split;
    return h("li", {}, about, student.files.length > 1 ? action : "");
  }

  const box = h("input", { value: student.name, required: true, pattern: ".*\\S.*" });
  function rename() {
    const name = box.value.trim();
    change(`${who} is now ${name}.`, rows.relabel(roster, student, { name }));
  }
  /** @param {{name: string, id: string}} entry */
  function link({ name, id }) {
    change(`${who} is now ${name} (${id}).`, rows.relabel(roster, student, { name, id }));
  }
  /** @param {Student} chosen */
  function merge(chosen) {
    const [kept, other] = student.id && !chosen.id ? [student, chosen] : [chosen, student];
    const step = `${rows.fullName(other)} was merged into ${rows.fullName(kept)}.`;
    change(step, rows.mergeStudents(roster, kept, other));
  }
  const unmerge = button("Part the merged rows", () =>
    change(`${who} was parted into the rows as they were.`, rows.unmergeStudent(roster, student)),
  );
  const remove = button("Remove this row", () =>
    change(`${who} was removed.`, rows.removeStudent(roster, student)),
  );
  const others = students.filter((other) => other !== student);
  return [
    form("Name", box, "Rename", rename),
    chooser("The same student as", others, "Merge", merge),
    chooser("Their line in the gradebook", grading?.gradebook.entries ?? [], "Use this line", link),
    h("div", { className: "bp-buttons" }, student.parts ? unmerge : "", remove),
    h("ul", { className: "bp-files" }, ...student.files.map(fileItem)),
  ];
}
