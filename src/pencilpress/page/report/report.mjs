// The class report: files come in, and are marked here in the teacher's browser.

import { download, setText } from "../explorers/lib/dom.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { homeworkIn } from "../homework.mjs";
import { messageOf } from "../saved/validators.mjs";
import { answerPanel } from "./answer-panel.mjs";
import { ruleMenu, showGrading, showList, showSet } from "./controls.mjs";
import { csvFile } from "./csv.mjs";
import { droppedFiles, isLooseCsv, pickedFiles, readAll } from "./file-input.mjs";
import { realName, withColumn } from "./grades.mjs";
import { makeGrid, printTables } from "./grid.mjs";
import { sheetOf, triedPages } from "./marks.mjs";
import { mistakesIn } from "./mistakes.mjs";
import { noticesFor, whyLeftOut } from "./notices.mjs";
import { makePanel, replaceIfChanged } from "./panel.mjs";
import { makeQueue } from "./queue.mjs";
import { addDrop, EMPTY, fullName, studentsOf } from "./roster.mjs";
import { studentPanel } from "./student-panel.mjs";

/** @import { Grading } from "./grades.mjs" */
/** @import { Rulings, Sheet } from "./marks.mjs" */
/** @import { Roster, Student } from "./roster.mjs" */
/** @import { ExerciseKey } from "./submission.mjs" */
/** @import { Given } from "./unpack.mjs" */

/**
 * @typedef {object} Decisions  All that the teacher has done. The page is derived from it.
 *   It is never changed, only replaced by `decide`, so Undo is a return to `before`.
 * @property {string} search  The query that names the homework set, as in "?set=a,b".
 * @property {Roster} roster
 * @property {Rulings} rulings
 * @property {Grading | null} grading
 * @property {string} [step]  What to call the change that led here.
 * @property {Decisions} [before]
 *
 * @typedef {(step: string, changes: Partial<Decisions>, isKeystroke?: boolean) => void} Decide
 */

const REDRAW_WAIT = 200; // ms in which marks gather, since a large grid is slow to go through
const BLANK = { roster: EMPTY, rulings: new Map(), grading: null };

/** @param {HTMLElement} el */
export async function mountReport(el) {
  const find = finderIn(el);
  /** @type {{keys: ExerciseKey[], slowCells: string[]}} */
  const { keys, slowCells } = await (await fetch(String(el.dataset.report))).json();
  const exercises = new Map(keys.map((exercise) => [exercise.id, exercise]));
  const pages = [...new Set(keys.map(({ page }) => page))];
  const queue = makeQueue(exercises, showSoon);
  const panel = makePanel(find("dialog"));
  const showGrid = makeGrid(find("table"), open);
  /** @type {Decisions} */
  let state = { ...BLANK, search: location.search };
  /** @type {Student[]} */
  let students = [];
  let [pending, reading, isRedrawDue, isTyping] = [Promise.resolve(), "", false, false];

  const homework = () => homeworkIn(state.search, exercises);
  const assigned = () => homework().ids.flatMap((id) => exercises.get(id) ?? []);
  // With no set, the columns are a guess. They are shown, but no grade is worked out from them.
  const columns = () => (assigned().length ? assigned() : triedPages(students, keys));
  const sheet = () => sheetOf(students, columns(), state.rulings);

  /** @type {(student: Student, exercise?: ExerciseKey) => void} */
  function open(student, exercise) {
    const who = fullName(student);
    /** @type {(step: string, roster: Roster) => void} */
    function change(step, roster) {
      decide(step, { roster });
      find("[data-do=undo]").focus({ preventScroll: true }); // since the row is drawn afresh
    }
    if (!exercise) return panel.show(who, () => studentPanel(student, students, state, change));
    const draw = () => answerPanel(student, exercise, state.rulings, decide);
    panel.show(`${who}: ${exercise.title}`, draw, true);
  }

  /** @type {(sheet: Sheet, waiting: number) => string} */
  function status({ rows }, waiting) {
    const done = rows.length - waiting;
    const busy = `Pencil answers are marked. Marking code: ${done} of ${rows.length} students done.`;
    if (waiting) return queue.failure || busy;
    const left = rows.flatMap(({ states }) => states).filter((each) => each === "unmarked").length;
    const toSettle = ` ${count(left, "answer")} could not be marked: choose each “!” to settle it.`;
    const notices = find(".bp-notices").children.length; // a long list scrolls
    const toRead = notices > 2 ? ` The list below has ${notices} things to look at.` : "";
    return done ? `Marked ${count(done, "student")}.${left ? toSettle : ""}${toRead}` : "";
  }

  /** Draws what changes as marks arrive. */
  function show() {
    isRedrawDue = false;
    const [marks, waiting] = [sheet(), students.filter(queue.isWaiting).length];
    showGrid(marks);
    panel.refresh();
    replaceIfChanged(find(".bp-mistakes"), mistakesIn(marks));
    setText(find("[role=status]"), reading || status(marks, waiting));
    find("progress").hidden = !waiting || !!queue.failure;
    find("progress").value = waiting && 1 - waiting / students.length;
    const isBusy = waiting > 0 || !!reading; // a file would have pending marks as 0
    find("button[data-do=csv]").disabled = isBusy;
    find("[data-do=retry]").hidden = !(queue.failure && waiting);
    showGrading(find(".bp-gradebook"), state.grading, homework(), marks, isBusy, decide);
  }

  function showSoon() {
    if (!isRedrawDue) setTimeout(show, REDRAW_WAIT);
    isRedrawDue = true;
  }

  /**
   * It throws before it changes anything, if there would be too many rows.
   * @type {(next: Decisions, refusals?: string[]) => void}
   */
  function setState(next, refusals = []) {
    const { roster, search, step = "" } = next;
    const gradebook = next.grading?.gradebook;
    if (roster !== state.roster || gradebook !== state.grading?.gradebook) {
      students = studentsOf(roster, (student) => realName(student, gradebook));
    }
    if (search !== state.search) history.replaceState(null, "", location.pathname + search);
    state = next;
    const { urgent, minor } = noticesFor(roster, students, gradebook?.entries);
    showList(find(".bp-notices"), [...refusals, ...urgent]);
    showList(find(".bp-left-out"), minor);
    const menus = roster.drops.map((drop) => ruleMenu(drop, roster, decide));
    find(".bp-rules").replaceChildren(...menus);
    showSet(find(".bp-homework"), homework(), exercises, decide);
    el.classList.toggle("bp-has-work", students.length > 0);
    find(".bp-step").hidden = !step;
    setText(find(".bp-step span"), step);
    panel.close();
    queue.start(students, assigned().length ? assigned() : keys);
    show();
  }

  /** @type {Decide} */
  function decide(step, changes, isKeystroke = false) {
    // A number that is typed in one go is one step.
    const before = isTyping && step === state.step ? state.before : state;
    isTyping = isKeystroke;
    try {
      setState({ ...state, ...changes, step, before });
    } catch (error) {
      setState(state, [`Nothing was changed: ${messageOf(error)}.`]);
    }
  }

  /** @param {Given[] | Promise<Given[]>} given */
  async function add(given) {
    /** @param {number} soFar */
    function onProgress(soFar) {
      reading = `Reading the files: ${soFar} so far…`;
      showSoon();
    }
    onProgress(0);
    show();
    const all = readAll(given, { exercises, slowCells }, onProgress);
    const { files, gradebook } = await all.finally(() => (reading = ""));
    // The wrong gradebook is not a step, or its notice would outlast the right one's arrival.
    if (!gradebook && files.every(isLooseCsv)) return setState(state, files.map(whyLeftOut));
    const roster = addDrop(state.roster, files, pages);
    if (!gradebook && roster === state.roster) throw new Error("it is here already");
    if (!gradebook) return decide(`Read ${count(files.length, "file")}.`, { roster });
    const isOnly = gradebook.isEnglish && gradebook.columns.length === 1;
    const grading = withColumn(gradebook, isOnly ? gradebook.columns[0] : undefined);
    const read = `Read ${files.length ? `${count(files.length, "file")} and ` : ""}the gradebook.`;
    const replaced = " It replaces the last one, so look again at “Column” and “Out of”.";
    decide(state.grading ? read + replaced : read, { roster, grading });
  }

  /** @param {() => void | Promise<void>} action */
  function enqueue(action) {
    pending = pending
      .then(action)
      .catch((error) => setState(state, [`Nothing was added: ${messageOf(error)}.`]));
  }

  for (const picker of find(".bp-drop").querySelectorAll("input")) {
    picker.addEventListener("change", () => {
      const given = pickedFiles(picker.files ?? []);
      picker.value = "";
      if (given.length) enqueue(() => add(given));
    });
  }
  // Anywhere on the page, since a file that misses would replace the page and lose the report.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!event.dataTransfer?.files.length) return;
    const given = droppedFiles(event.dataTransfer);
    enqueue(() => add(given));
  });
  const hasWork = () => students.length || reading;
  addEventListener("beforeunload", (event) => hasWork() && event.preventDefault());
  el.addEventListener("focusout", () => (isTyping = false));

  const renderForPrint = () => find(".bp-on-paper").replaceChildren(...printTables(sheet()));
  addEventListener("beforeprint", renderForPrint);
  matchMedia("print").addEventListener("change", ({ matches }) => matches && renderForPrint());

  const actions = {
    files: () => find("[type=file]").click(),
    "add-gradebook": () => find("[type=file]").click(),
    folder: () => find("[webkitdirectory]").click(),
    csv: () => download(csvFile(sheet())),
    print: () => print(),
    retry: () => setState(state),
    undo: () => setState(state.before ?? state),
    clear: () =>
      enqueue(() => {
        decide("The report was cleared.", BLANK);
        find("[data-do=files]").focus();
      }),
  };
  for (const [name, action] of Object.entries(actions)) find(`[data-do=${name}]`).onclick = action;
  setState(state);
  find(".bp-drop").hidden = false;
}
