// Setting homework: the teacher ticks exercises, and copies a link.

import { count } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { copyAddress, linkFor } from "../homework.mjs";

/** @param {HTMLElement} el */
export function mountHomeworkPicker(el) {
  const bar = finderIn(el)(".bp-set-bar");
  const find = finderIn(bar);
  const [link, report, status] = [find("input"), bar.querySelector("a"), find("span")];
  /** @param {Element} container */
  const checkboxesIn = (container) => [...container.querySelectorAll('input[type="checkbox"]')];

  function show() {
    const ids = checkboxesIn(el).flatMap(({ checked, value }) => (checked ? value : []));
    bar.hidden = !ids.length;
    status.textContent = `${count(ids.length, "exercise")} set.`;
    link.value = linkFor(ids, location.href);
    if (report) report.href = linkFor(ids, report.href);
    for (const page of el.querySelectorAll(".bp-page")) {
      const isAllChecked = checkboxesIn(page).every(({ checked }) => checked);
      finderIn(page)("button").textContent = isAllChecked ? "Set none" : "Set all";
    }
  }

  for (const page of el.querySelectorAll(".bp-page")) {
    page.addEventListener("change", show);
    finderIn(page)("button").addEventListener("click", () => {
      const checked = !checkboxesIn(page).every((checkbox) => checkbox.checked);
      for (const checkbox of checkboxesIn(page)) checkbox.checked = checked;
      show();
    });
  }
  const [copyLink, copyReport] = bar.querySelectorAll("button");
  copyLink.addEventListener("click", () => copyAddress(link.value, status));
  copyReport?.addEventListener("click", () => copyAddress(find("a").href, status));
  addEventListener("pageshow", show); // Back restores the ticks
  for (const control of el.querySelectorAll(".bp-for-teachers")) control.hidden = false;
  show();
}
