// Whose work this browser holds: the name, and starting afresh on a shared computer.
import { finderIn } from "../find.mjs";
import { exportWork } from "../saved/export.mjs";
import { eraseAll, loadName, loadProgress, saveName } from "../saved/store.mjs";
import { summary } from "./export-preview.mjs";

/**
 * Returns the function that redraws it. `changed(words)` is called once the work is erased.
 * @type {(el: HTMLElement, changed: (words: string) => void) => () => void}
 */
export function mountOwner(el, changed) {
  const find = finderIn(el);
  const [input, dialog] = [find('input[name="name"]'), find("dialog")];
  input.addEventListener("input", () => saveName(input.value));

  const actions = {
    afresh() {
      const { name, work } = loadProgress();
      const whose = name ? `, in the name ${name}` : "";
      find("dialog span").textContent = summary(work) + whose;
      dialog.showModal();
    },
    "export-first": exportWork,
    erase() {
      eraseAll();
      dialog.close();
      changed("The work and the name were erased, and this browser starts afresh.");
      input.focus();
    },
    cancel: () => dialog.close(),
  };
  for (const [name, action] of Object.entries(actions)) find(`[data-do=${name}]`).onclick = action;
  return () => {
    if (input.value !== loadName()) input.value = loadName();
  };
}
