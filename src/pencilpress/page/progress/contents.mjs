// Each page's solved exercises in the sidebar, and the welcome page's link to where work stopped.
import { h } from "../explorers/lib/dom.mjs";
import { load, onOtherTab } from "../saved/store.mjs";

/** @typedef {{href: string, title: string, ids: string[]}} Page */

/** @param {string} id */
const isSolved = (id) => load(id).solved;

/**
 * When it was first solved. A review overwrites that time, which is then long past.
 * @param {string} id
 */
function solvedAt(id) {
  const { at, seen } = load(id, "reviews");
  return seen.length ? 0 : at;
}

/** @param {Page} page */
function showCount({ href, ids }) {
  const solved = ids.filter(isSolved).length;
  const text = ` ${solved === ids.length ? "✓ " : ""}${solved} of ${ids.length} solved`;
  for (const link of document.querySelector(".bd-links")?.querySelectorAll("a") ?? []) {
    if (link.href.split("#")[0] !== href) continue;
    const shown = link.querySelector(".bp-count");
    // This runs for each keystroke in another tab, and replacing a count lays out the whole page.
    if (shown?.textContent === text) continue;
    shown?.remove();
    if (solved) link.append(h("small", { className: "bp-count" }, text));
  }
}

/**
 * The latest solved exercise or, once its page is done, the next page that is not.
 * @param {Page[]} pages
 */
function continueLink(pages) {
  const solved = pages.flatMap(({ ids }) => ids).filter(isSolved);
  const latest = solved.sort((one, other) => solvedAt(one) - solvedAt(other)).at(-1);
  if (!latest) return "";
  const at = pages.findIndex(({ ids }) => ids.includes(latest));
  const onward = [...pages.slice(at), ...pages.slice(0, at)];
  const page = onward.find(({ ids }) => !ids.every(isSolved)) ?? pages[at];
  const anchor = page === pages[at] ? `#exercise-${latest}` : "";
  return h("a", { href: page.href + anchor }, `Continue with ${page.title}`);
}

/** @param {HTMLElement} el */
export function mountContents(el) {
  const pages = [...el.querySelectorAll("a")].map((link) => ({
    href: link.href.split("#")[0],
    title: link.text,
    ids: link.dataset.ids?.split(" ") ?? [],
  }));
  function show() {
    for (const page of pages) showCount(page);
    document.querySelector(".bp-continue")?.replaceChildren(continueLink(pages));
  }
  onOtherTab(null, show);
  // The verdict is drawn first, since a change in the sidebar lays out the whole page again.
  addEventListener("bypencil-changed", () => requestAnimationFrame(() => setTimeout(show)));
  show();
}
