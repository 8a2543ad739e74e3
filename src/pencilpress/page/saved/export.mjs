// Downloading the reader's work, which any page offers once it cannot save.
import { button, download } from "../explorers/lib/dom.mjs";
import { progressFile } from "./file.mjs";
import { showWhenFailing } from "./storage.mjs";
import { loadProgress } from "./store.mjs";

const WARNING =
  "Nothing is being saved: this browser's storage is blocked or full. " +
  "Exercises still work, but export your answers before you leave this page.";

/** The file also holds what storage refused, which only this page knows. */
export const exportWork = () => download(progressFile(loadProgress()));

/**
 * Show the element `notice` whenever work cannot be saved.
 * @type {(notice: HTMLElement, words?: string) => void}
 */
export function showSaveWarningIn(notice, words = WARNING) {
  notice.replaceChildren(`${words} `, button("Export my work", exportWork));
  showWhenFailing(notice);
}
