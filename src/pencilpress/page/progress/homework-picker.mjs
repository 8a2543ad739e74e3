// Setting homework: the teacher ticks exercises, and copies a link.
import { count } from "../explorers/lib/svg.mjs";
import { copyAddress, linkFor } from "../homework.mjs";

export function mountHomeworkPicker(el) {
  const bar = el.querySelector(".bp-set-bar");
  const [link, report, status] = ["input", "a", "span"].map((tag) => bar.querySelector(tag));
  const checkboxesIn = (container) => [...container.querySelectorAll('[type="checkbox"]')];

  function show() {
    const ids = checkboxesIn(el).flatMap(({ checked, value }) => (checked ? value : []));
    bar.hidden = !ids.length;
    status.textContent = `${count(ids.length, "exercise")} set.`;
    link.value = linkFor(ids, location.href);
    if (report) report.href = linkFor(ids, report.href);
    for (const page of el.querySelectorAll(".bp-page")) {
      const isAllChecked = checkboxesIn(page).every(({ checked }) => checked);
      page.querySelector("button").textContent = isAllChecked ? "Set none" : "Set all";
    }
  }

  for (const page of el.querySelectorAll(".bp-page")) {
    page.addEventListener("change", show);
    page.querySelector("button").addEventListener("click", () => {
      const checked = !checkboxesIn(page).every((checkbox) => checkbox.checked);
      for (const checkbox of checkboxesIn(page)) checkbox.checked = checked;
      show();
    });
  }
  const [copyLink, copyReport] = bar.querySelectorAll("button");
  copyLink.addEventListener("click", () => copyAddress(link.value, status));
  copyReport?.addEventListener("click", () => copyAddress(report.href, status));
  addEventListener("pageshow", show); // Back restores the ticks
  for (const control of el.querySelectorAll(".bp-for-teachers")) control.hidden = false;
  show();
}
