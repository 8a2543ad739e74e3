// One student's files, and the ways to mend their row.
import { button, part } from "../explorers/lib/dom.mjs";
import { fullName } from "./doubts.mjs";
import { nameOf } from "./names.mjs";
import { merged, removed, renamed, splitOff } from "./roster.mjs";

function form(label, field, action, act) {
  function onsubmit(event) {
    event.preventDefault();
    act(field.value);
  }
  const submit = part("button", { className: "bp-button" }, action);
  return part(
    "form",
    { className: "bp-boxes", onsubmit },
    part("label", { className: "bp-row" }, label, field),
    submit,
  );
}

/** `change(students, words)` is given the new rows, and what to call the step. */
export function studentPanel(student, students, change) {
  const who = fullName(student);
  const files = student.files.map((file) => {
    const note = file.fault ? ` Not read: ${file.fault}.` : file.typed && ` Signed ${file.typed}.`;
    const apart = button("Make its own row", () =>
      change(splitOff(students, student, file), `${nameOf(file)} now has its own row.`),
    );
    const about = part("span", {}, part("bdi", {}, file.path.join("/")), part("small", {}, note));
    return part("li", {}, about, ...(file.work && student.files.length > 1 ? [apart] : []));
  });

  const name = part("input", {
    value: student.name,
    required: true,
    pattern: ".*\\S.*",
    maxLength: 200,
  });
  const rename = (text) =>
    change(renamed(students, student, text.trim()), `${who} is now ${text.trim()}.`);

  const others = removed(students, student);
  const options = others.map((other, at) => part("option", { value: at }, fullName(other)));
  const select = part(
    "select",
    { required: true },
    part("option", { value: "" }, "Choose a student"),
    ...options,
  );
  const merge = (at) =>
    change(
      merged(students, others[at], student),
      `${who} was merged into ${fullName(others[at])}.`,
    );

  return [
    form("Name", name, "Rename", rename),
    ...(others.length ? [form("The same student as", select, "Merge", merge)] : []),
    button("Remove this row", () => change(others, `${who} was removed.`)),
    part("ul", { className: "bp-files" }, ...files),
  ];
}
