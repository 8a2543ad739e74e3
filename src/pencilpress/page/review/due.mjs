// The reminder that other pages show while reviews are due.

import { count } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { dayOf } from "../saved/review.mjs";
import { load, onOtherTab } from "../saved/store.mjs";
import { isDue } from "./schedule.mjs";

/** @param {string} id */
export const recordsOf = (id) => ({ work: load(id), review: load(id, "reviews") });

/**
 * It polls, since a long timer does not count the hours for which a computer sleeps.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let shown = Date.now();
  setInterval(() => {
    if (dayOf(shown) !== dayOf(Date.now())) listener();
    shown = Date.now();
  }, 1000);
}

/** @param {HTMLElement} el */
export function mountDue(el) {
  const ids = String(el.dataset.due).split(" ");
  function show() {
    const due = ids.filter((id) => isDue(recordsOf(id), Date.now())).length;
    el.hidden = !due;
    finderIn(el)("span").textContent = `${count(due, "exercise")} ${due > 1 ? "are" : "is"}`;
  }
  onOtherTab(null, show);
  onNewDay(show);
  addEventListener("bypencil-changed", show);
  show();
}
