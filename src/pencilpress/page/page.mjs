// Runs on every page, and loads only what that page needs.
// It has no static imports, so that one missing file cannot break the other components.

/** @type {Record<string, (el: HTMLElement) => Promise<unknown>>} */
const COMPONENTS = {
  "[data-explorer]": async (el) => (await import("./explorer.mjs")).mountExplorer(el),
  "[data-exercise]": async (el) => (await import("./exercises/exercise.mjs")).mountExercise(el),
  "[data-cell]": async (el) => (await import("./cells/cell.mjs")).mountCell(el),
  "script[data-cells]": async (el) => (await import("./cells/retired.mjs")).showRetired(el),
  "[data-report]": async (el) => (await import("./report/report.mjs")).mountReport(el),
  "[data-review]": async (el) => (await import("./review/review.mjs")).mountReview(el),
  "[data-due]": async (el) => (await import("./review/due.mjs")).mountDue(el),
  "[data-contents]": async (el) => (await import("./progress/contents.mjs")).mountContents(el),
  "[data-progress]": async (el) => (await import("./progress/progress.mjs")).mountProgress(el),
  "[data-worksheet]": async (el) => (await import("./worksheet.mjs")).mountWorksheet(el),
  ".btn-worked-notebook": async (el) => (await import("./download/button.mjs")).mountDownload(el),
};

// templates/loading.html reads data-script, and warns of a component that has not loaded.
/** @type {(el: HTMLElement, mount: (el: HTMLElement) => Promise<unknown>) => Promise<void>} */
async function start(el, mount) {
  el.dataset.script = "loading";
  try {
    await mount(el);
    el.dataset.script = "ready";
    el.querySelector(".bp-unloaded")?.remove();
  } catch (error) {
    el.dataset.script = error instanceof SyntaxError ? "unsupported" : "failed";
    dispatchEvent(new Event("bypencil-failed"));
    reportError(error);
  }
}

for (const [selector, mount] of Object.entries(COMPONENTS)) {
  for (const el of document.querySelectorAll(selector)) start(el, mount);
}

// myst-nb names each folded cell "Toggle hidden content", which is not what it says on screen.
for (const el of document.querySelectorAll(".cell summary")) el.removeAttribute("aria-label");

for (const el of document.querySelectorAll("pre, code, .math")) el.setAttribute("translate", "no");

// The theme leaves a drawer open over the heading that was chosen in it.
for (const drawer of document.querySelectorAll("dialog[id$='sidebar-modal']")) {
  drawer.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]")) drawer.close();
  });
}
