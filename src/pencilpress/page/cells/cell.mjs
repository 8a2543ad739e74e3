// One code cell's Edit and Run buttons.
import { h, textBlock } from "../explorers/lib/dom.mjs";
import { makeEditor } from "../python/editor.mjs";
import { runPython, startPython } from "../python/python.mjs";
import { showSaveWarningIn } from "../saved/export.mjs";
import { load, onOtherTab, save } from "../saved/store.mjs";
import { cells, codeOf, jobFor, markOutdated } from "./cells.mjs";
import { outputOf, progressOf } from "./output.mjs";

/** @import { RunUpdate } from "../python/types.mjs" */

export async function mountCell(el) {
  const cell = cells.find((each) => each.el === el);
  const find = (selector) => el.querySelector(selector);
  const button = (action) => find(`[data-do="${action}"]`);
  const [input, tools] = [find(".cell_input"), find(".bp-cell-tools")];
  const original = { ...cell, output: [...el.querySelectorAll(".cell_output")] };
  const editorBox = h("div", { className: "bp-editor", hidden: true, translate: false });
  const earlier = h("details", { className: "bp-earlier", hidden: true });
  const unsaved = h("p", { className: "bp-unsaved" });
  const folded = h("pre", { className: "bp-folded" });
  let editor;
  let running = null;
  let beforeRestore = null;

  /** @param {RunUpdate} update */
  function showStatus({ message = "", partial }) {
    const status = find('[role="status"]');
    if (status.textContent !== message) status.textContent = message;
    find(".bp-so-far").textContent = partial ? progressOf(partial, cell) : "";
  }

  /** A prediction has one fold, which also takes what its code prints inside `reveal`. */
  function showFolded(text) {
    const shared = el.closest(".bp-prediction")?.querySelector(":scope > details > summary");
    folded.textContent = text;
    if (shared) return shared.after(folded);
    const own = h("details", {}, h("summary", {}, "Predict first, then open the result"), folded);
    earlier.before(h("div", { className: "cell_output" }, own));
  }

  function showOutput(outputs, ranWith) {
    folded.remove();
    for (const old of el.querySelectorAll(".cell_output, .bp-outdated")) old.remove();
    tools.after(...outputs);
    cell.ranWith = ranWith;
    markOutdated();
  }

  function saveCode(code) {
    save(cell.key, { code: code === cell.source ? null : code }, "cells");
    button("restore").hidden = code === cell.source;
    button("undo").hidden = true;
    if (!unsaved.isConnected) {
      el.append(unsaved);
      showSaveWarningIn(unsaved);
    }
    markOutdated();
  }

  function showEditor(isShown) {
    input.hidden = isShown;
    for (const each of [editorBox, find(".bp-while-editing")]) each.hidden = !isShown;
  }

  async function openEditor() {
    editor ??= (async () => {
      const plain = h("textarea", { ariaLabel: "The cell's code", spellcheck: false });
      editorBox.append(Object.assign(plain, { value: codeOf(cell), rows: 6 }));
      const onChange = ({ target }) => target.value !== codeOf(cell) && saveCode(target.value);
      return makeEditor(plain, { onChange, onRun: run });
    })();
    const { textarea, write } = await editor;
    if (textarea.value !== codeOf(cell)) write(codeOf(cell));
    showEditor(true);
    return textarea;
  }

  async function show() {
    const record = load(cell.key, "cells");
    button("restore").hidden = record.code === null;
    earlier.hidden = !record.earlier.length;
    earlier.replaceChildren(
      h("summary", {}, "Your earlier work"),
      ...record.earlier.map(textBlock),
    );
    if (record.code !== null || !editorBox.hidden) await openEditor();
    markOutdated();
  }

  async function run() {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    button("stop").hidden = false;
    const ranWith = cells.map(codeOf);
    let shown = "";
    const result = await runPython(jobFor(cell), signal, (update) => {
      showStatus(update);
      if (cells[update.partial?.cell] !== cell || update.partial.printed === shown) return;
      shown = update.partial.printed;
      showOutput(outputOf(update.partial, cell), ranWith);
    });
    running = null;
    if (document.activeElement === button("stop")) button("run").focus();
    button("stop").hidden = true;
    if (signal.reason === "restored") return;
    const ending = result.error ? "It stopped with an error." : "Done.";
    const where = result.folded ? " Its result is in the fold below." : "";
    showStatus({ message: result.finished ? ending + where : result.message });
    const output = outputOf(result, cell);
    if (result.finished || output.length) showOutput(output, ranWith);
    if (result.folded) showFolded(result.folded);
  }

  const actions = {
    run,
    stop: () => running?.abort(),
    edit: async () => (await openEditor()).focus(),
    restore() {
      running?.abort("restored");
      beforeRestore = codeOf(cell);
      saveCode(cell.source);
      showEditor(false);
      button("undo").hidden = false;
      showOutput(original.output, original.ranWith);
      showStatus({});
      button("edit").focus();
    },
    async undo() {
      saveCode(beforeRestore);
      await actions.edit();
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    button(name).addEventListener("click", action);
  }
  for (const eventName of ["pointerenter", "focus"]) {
    for (const name of ["edit", "run"])
      button(name).addEventListener(eventName, () => startPython());
  }
  editorBox.addEventListener("focusin", () => startPython());

  input.after(editorBox);
  el.append(earlier);
  onOtherTab(cell.key, show, "cells");
  await show();
  tools.hidden = false;
}
