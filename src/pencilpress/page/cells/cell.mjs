// One code cell's Edit and Run buttons.

import { h, setText, textBlock } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";
import { makeEditor } from "../python/editor.mjs";
import { runPython, startPython } from "../python/python.mjs";
import { showSaveWarningIn } from "../saved/export.mjs";
import { load, onOtherTab, save } from "../saved/store.mjs";
import { cells, codeOf, jobFor, markOutdated } from "./cells.mjs";
import { outputOf, progressOf } from "./output.mjs";

/** @import { RunUpdate } from "../python/types.mjs" */

const PLAIN_EDITOR = { ariaLabel: "The cell's code", spellcheck: false, rows: 6 };

/** @param {HTMLElement} el */
export async function mountCell(el) {
  const cell = cells.filter((each) => each.el === el)[0];
  const find = finderIn(el);
  /** @param {string} action */
  const button = (action) => find(`[data-do="${action}"]`);
  const [input, tools] = [find(".cell_input"), find(".bp-cell-tools")];
  const original = { ...cell, output: [...el.querySelectorAll(".cell_output")] };
  const editorBox = h("div", { className: "bp-editor", hidden: true, translate: false });
  const earlier = h("details", { className: "bp-earlier", hidden: true });
  const unsaved = h("p", { className: "bp-unsaved" });
  const folded = h("pre", { className: "bp-folded" });
  /** @type {ReturnType<typeof makeEditor> | undefined} */
  let editor;
  /** @type {AbortController | null} */
  let running = null;
  let beforeRestore = "";

  /** @param {RunUpdate} update */
  function showStatus({ message = "", partial }) {
    setText(find('[role="status"]'), message);
    find(".bp-so-far").textContent = partial ? progressOf(partial, cell) : "";
  }

  /**
   * A prediction has one fold, which also takes what its code prints inside `reveal`.
   * @param {string} text
   */
  function showFolded(text) {
    const shared = el.closest(".bp-prediction")?.querySelector(":scope > details > summary");
    folded.textContent = text;
    if (shared) return shared.after(folded);
    const own = h("details", {}, h("summary", {}, "Predict first, then open the result"), folded);
    earlier.before(h("div", { className: "cell_output" }, own));
  }

  /** @type {(outputs: Element[], ranWith: string[]) => void} */
  function showOutput(outputs, ranWith) {
    folded.remove();
    for (const old of el.querySelectorAll(".cell_output, .bp-outdated")) old.remove();
    tools.after(...outputs);
    cell.ranWith = ranWith;
    markOutdated();
  }

  /** @param {string} code */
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

  /** @param {boolean} isShown */
  function showEditor(isShown) {
    input.hidden = isShown;
    for (const each of [editorBox, find(".bp-while-editing")]) each.hidden = !isShown;
  }

  async function openEditor() {
    if (!editor) {
      editorBox.append(h("textarea", { ...PLAIN_EDITOR, value: codeOf(cell) }));
      editor = makeEditor(editorBox, (code) => code !== codeOf(cell) && saveCode(code), run);
    }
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
      if (update.partial?.cell !== cells.indexOf(cell) || update.partial.printed === shown) return;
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
  for (const [name, action] of Object.entries(actions)) button(name).onclick = action;
  for (const control of [button("edit"), button("run")]) control.onpointerenter = startPython;
  for (const control of [button("edit"), button("run"), editorBox]) {
    control.addEventListener("focusin", startPython);
  }

  input.after(editorBox);
  el.append(earlier);
  onOtherTab(cell.key, show, "cells");
  await show();
  tools.hidden = false;
}
