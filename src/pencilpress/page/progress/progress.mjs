// The page Your progress: what is solved, of the whole book or of a homework set.

import { h, setText } from "../explorers/lib/dom.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { homeworkIn } from "../homework.mjs";
import { exportWork } from "../saved/export.mjs";
import { isStarted } from "../saved/record.mjs";
import { showWhenFailing } from "../saved/storage.mjs";
import { load, loadHomework, onOtherTab, saveHomework } from "../saved/store.mjs";
import { exportPreview } from "./export-preview.mjs";
import { mountHomeworkPicker } from "./homework-picker.mjs";
import { importFile } from "./import.mjs";
import { mountOwner } from "./owner.mjs";

/** @type {(el: HTMLElement, rows: Map<string, Element>, ids: string[]) => void} */
function showOnly(el, rows, ids) {
  for (const [id, row] of rows) if (!ids.includes(id)) row.remove();
  for (const gone of el.querySelectorAll(".bp-page:not(:has(li)), .bp-for-teachers")) gone.remove();
  finderIn(el)(".bp-whole").hidden = false;
  saveHomework(location.search); // for the link back to this homework
  finderIn(el)(".bp-transfer").before(...el.querySelectorAll(".bp-page"));
}

/** @param {HTMLElement} el */
export function mountProgress(el) {
  const find = finderIn(el);
  const rows = new Map(
    [...el.querySelectorAll("[data-for]")].map((row) => [`${row.dataset.for}`, row]),
  );
  /** @param {string} id */
  const linkTo = (id) => rows.get(id)?.querySelector("a")?.cloneNode(true) ?? id;
  const keysUrl = String(el.dataset.keys);
  const homework = homeworkIn(location.search, rows);
  const ids = homework.ids.length ? homework.ids : [...rows.keys()];
  const [picker, preview] = [find('input[type="file"]'), find("details")];
  /** @param {(Node | string)[]} nodes */
  const showStatus = (...nodes) => find('[role="status"]').replaceChildren(...nodes);
  const showOwner = mountOwner(el, changed);

  function show() {
    for (const [id, row] of rows) {
      const record = load(id);
      const status = record.solved ? "✓ solved" : isStarted(record) ? "started" : "not started";
      finderIn(row)(".bp-standing").textContent = status;
      row.classList.toggle("bp-solved", record.solved);
    }
    const solved = `${ids.filter((id) => load(id).solved).length} of ${count(ids.length, "exercise")}`;
    const where = homework.ids.length ? " in this homework" : "";
    find(".bp-total").textContent = `You have solved ${solved}${where}.`;
    find(".bp-held div").replaceChildren(...(preview.open ? exportPreview(linkTo) : []));
    find(".bp-back").hidden = homework.ids.length > 0 || !loadHomework();
    find(".bp-back a").setAttribute("href", `?${loadHomework().slice(1)}`);
    showOwner();
  }

  /** @param {(Node | string)[]} messages */
  function changed(...messages) {
    showStatus(...messages);
    dispatchEvent(new Event("bypencil-changed"));
    show();
  }

  picker.addEventListener("change", async () => {
    /** @type {[File[], Node[]]} */
    const [files, messages] = [[...(picker.files ?? [])], []];
    const [stop, bar] = [new AbortController(), find(".bp-importing")];
    const { signal } = stop;
    /** @param {string} step */
    const onStep = (step) => signal.aborted || setText(find(".bp-importing span"), step);
    find('[data-do="stop"]').onclick = () => stop.abort();
    [picker.value, picker.disabled, bar.hidden] = ["", true, false];
    for (const file of files) {
      onStep("");
      showStatus(...messages, h("p", {}, `Reading ${file.name}…`));
      if (files.length > 1) messages.push(h("p", {}, h("strong", {}, file.name)));
      messages.push(...(await importFile(file, linkTo, { keysUrl, signal, onStep })));
      changed(...messages);
      if (signal.aborted) break;
    }
    if (signal.aborted) find('[data-do="import"]').focus();
    [picker.disabled, bar.hidden] = [false, true];
  });
  find('[data-do="export"]').addEventListener("click", exportWork);
  find('[data-do="import"]').addEventListener("click", () => picker.click());
  preview.addEventListener("toggle", show);
  onOtherTab(null, show);
  showWhenFailing(find(".bp-unsaved"));
  find(".bp-set").textContent = homework.warning;
  if (homework.ids.length) showOnly(el, rows, ids);
  else mountHomeworkPicker(el);
  show();
  find(".bp-transfer").hidden = false;
}
