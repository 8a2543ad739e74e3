// Runs on every page, and loads only what that page needs.

for (const el of document.querySelectorAll("[data-explorer]")) {
  import("./explorers/lib/page.mjs").then(({ mountExplorer }) => mountExplorer(el));
}
for (const el of document.querySelectorAll("[data-exercise]")) {
  import("./exercises/exercise.mjs").then(({ mountExercise }) => mountExercise(el));
}
for (const el of document.querySelectorAll("[data-progress]")) {
  import("./saved/progress.mjs").then(({ mountProgress }) => mountProgress(el));
}

// myst-nb names each folded cell "Toggle hidden content", which is not what it says on screen.
for (const el of document.querySelectorAll(".cell summary")) el.removeAttribute("aria-label");

// Paper cannot be clicked, so reveals print open. Worked solutions stay folded.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("article details:not([class], [open])");
  const unfold = (open) => {
    for (const details of folded) details.open = open;
  };
  unfold(true);
  addEventListener("afterprint", () => unfold(false), { once: true });
});
