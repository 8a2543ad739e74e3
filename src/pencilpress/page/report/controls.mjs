// The teacher's choices below the marks: the set, how each drop is grouped, and the gradebook.
// They hold no state. Each is drawn from the decisions, and reports a change with `decide`.
import { download, h, setText } from "../explorers/lib/dom.mjs";
import { count, num } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { copyAddress, homeworkIn, linkFor } from "../homework.mjs";
import { filledFile, matchRows, question, withColumn } from "./grades.mjs";
import { replaceIfChanged } from "./panel.mjs";
import { regroupDrop, ruleOf } from "./roster.mjs";

/** @import { Grade, Grading } from "./grades.mjs" */
/** @import { Sheet } from "./marks.mjs" */
/** @import { Decide } from "./report.mjs" */
/** @import { Drop, Roster } from "./roster.mjs" */
/** @import { Exercises } from "./submission.mjs" */

/** @typedef {ReturnType<typeof homeworkIn>} Homework */

/** @type {(list: Element, texts: string[]) => void} */
export function showList(list, texts) {
  const items = texts.map((text) => h("li", {}, text));
  replaceIfChanged(list, items);
}

/** @type {(el: HTMLElement, homework: Homework, exercises: Exercises, decide: Decide) => void} */
export function showSet(el, { ids, warning }, exercises, decide) {
  const find = finderIn(el);
  const ticks = [...find(".bp-tick-list").querySelectorAll("input")];
  for (const tick of ticks) tick.checked = ids.includes(tick.value);
  find("input").value = ids.length ? linkFor(ids, location.href) : "";
  const scope = ids.length
    ? `This report is for a homework set of ${count(ids.length, "exercise")}.`
    : "Which homework is this? Paste the link that you gave your students, or tick its exercises.";
  const doubt = ids.length && warning ? " To grade without them, press “Use this link”." : "";
  setText(find(".bp-set"), `${scope} ${warning}${doubt}`);

  find(".bp-tick-list").onchange = () => {
    const ticked = ticks.flatMap(({ checked, value }) => (checked ? value : []));
    decide(`The set now has ${count(ticked.length, "exercise")}.`, { search: `?set=${ticked}` });
  };
  find("form").onsubmit = (event) => {
    event.preventDefault();
    const search = find("input").value.match(/\?[^\s#]*/)?.[0] ?? "";
    const pasted = homeworkIn(search, exercises);
    const step = `The set now has ${count(pasted.ids.length, "exercise")}, from a link.`;
    if (pasted.ids.length) decide(step, { search });
    else setText(find(".bp-set"), pasted.warning || "That link names no set: it has no “?set=”.");
  };
  find("[data-do=copy]").onclick = () => copyAddress(linkFor(ids, location.href), find(".bp-set"));
}

/** @type {(drop: Drop, roster: Roster, decide: Decide) => HTMLElement} */
export function ruleMenu(drop, roster, decide) {
  const { files, rules } = drop;
  const options = rules.map(({ title, students }) =>
    h("option", {}, `${title}: ${count(students, "student")}`),
  );
  function onchange() {
    const rule = rules[menu.selectedIndex];
    const kept = roster.edits.length
      ? " Your renames and merges are kept. Where two names meet in one row, the later one holds."
      : "";
    const step = `The files are now grouped by “${rule.title}”.${kept}`;
    decide(step, { roster: regroupDrop(roster, drop, rule) });
    document.getElementById(menu.id)?.focus(); // the menu has been drawn afresh
  }
  const menu = h("select", { id: `bp-rule-${roster.drops.indexOf(drop)}`, onchange }, ...options);
  menu.selectedIndex = rules.indexOf(ruleOf(drop));
  const source = h("bdi", {}, files[0].path[0]);
  const others = files.some(({ path }) => path[0] !== files[0].path[0]) ? " and others" : "";
  const about = h("small", {}, ` (${count(files.length, "file")}: `, source, `${others})`);
  return h("label", { className: "bp-row", hidden: !rules[0].students }, "Group by", about, menu);
}

/** @type {(grading: Grading, grades: Grade[], sheet: Sheet) => string} */
function summary({ gradebook, outOf }, grades, { columns }) {
  const replaced = grades.filter(({ text }) => text).length;
  const isMoodle = gradebook.system === "Moodle";
  const sentences = [
    `${count(grades.length, "grade")} will be filled in.`,
    `Full marks are ${num(outOf)}, for ${count(columns.length, "right answer")}.`,
    replaced && `That replaces what is there now in ${count(replaced, "cell")}.`,
    isMoodle && "Before a second upload, download a fresh worksheet from Moodle.",
    isMoodle && grades.some(({ grade }) => !grade) && "Some Moodle versions ignore a grade of 0.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @type {(el: HTMLElement, grading: Grading | null, homework: Homework, sheet: Sheet,
 *   isBusy: boolean, decide: Decide) => void}
 */
export function showGrading(el, grading, homework, sheet, isBusy, decide) {
  el.hidden = !grading;
  if (!grading) return;
  const find = finderIn(el);
  const [{ gradebook }, menu, box] = [grading, find("select"), find("input")];
  const headings = ["Choose a column", ...gradebook.columns.map(({ heading }) => heading)];
  const options = headings.map((text, index) => h("option", { disabled: !index }, text));
  replaceIfChanged(menu, options);
  menu.selectedIndex = grading.column ? gradebook.columns.indexOf(grading.column) + 1 : 0;
  if (!Object.is(box.valueAsNumber, grading.outOf)) box.valueAsNumber = grading.outOf;

  const { grades, skipped, absent } = matchRows(grading, sheet);
  const isSetKnown = homework.ids.length && !homework.warning;
  const obstacle =
    (!sheet.rows.length && "Now add the class's work.") ||
    (!isSetKnown && "A grade depends on which exercises were set. Say below which they were.") ||
    question(grading);
  setText(find("bdi"), gradebook.name);
  setText(find(".bp-summary"), obstacle || summary(grading, grades, sheet));
  showList(find(".bp-skipped ul"), skipped);
  showList(find(".bp-absent ul"), sheet.rows.length ? absent : []);
  find("button").disabled = isBusy || !!obstacle;
  find("button").onclick = () => download(filledFile(grading, grades));
  menu.onchange = () => {
    const column = gradebook.columns[menu.selectedIndex - 1];
    decide(`The grades now go to “${column.heading}”.`, { grading: withColumn(gradebook, column) });
  };
  box.oninput = () =>
    decide("“Out of” was changed.", { grading: { ...grading, outOf: box.valueAsNumber } }, true);
}
