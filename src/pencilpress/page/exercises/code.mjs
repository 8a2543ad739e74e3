// A code exercise's editor and its Run button.
import { makeEditor } from "../python/editor.mjs";
import { runPython, startPython } from "../python/python.mjs";
import { load } from "../saved/store.mjs";

/** @import { MarkJob } from "../python/types.mjs" */
/** @import { ExerciseRecord } from "../saved/types.mjs" */
/** @import { AnswerWidget, Exercise } from "./types.mjs" */

/** @type {Partial<Record<ExerciseRecord["state"], string>>} */
const LAST_RUN = {
  right: "Your last run passed.",
  wrong: "Your last run did not pass. Run it again to see why.",
};

/**
 * The code that solved each of the page's other code exercises, by id.
 * @param {string} id
 */
function otherSolutions(id) {
  const others = [...document.querySelectorAll("[data-exercise]:has(.bp-editor)")]
    .map(({ dataset }) => String(dataset.exercise))
    .filter((other) => other !== id && load(other).solved);
  const codes = others.map((other) => [other, load(other).solvedWith?.code ?? load(other).code]);
  return Object.fromEntries(codes.filter(([, code]) => code));
}

/** @type {(exercise: Exercise) => Promise<AnswerWidget>} */
export async function mount(exercise) {
  const { id, find, button, showFeedback } = exercise;
  const starter = find("textarea").defaultValue;
  const { textarea, write } = await makeEditor(find(".bp-editor"), onChange, submit);
  /** @type {AbortController | null} */
  let running = null;
  /** @type {ExerciseRecord["state"]} */
  let shownState;

  function onChange() {
    if (textarea.value === (exercise.load().code ?? starter)) return;
    exercise.edit({ code: textarea.value });
    shownState = "open";
    startPython();
  }

  /**
   * Stops a run only if the code has changed, and not when another tab merely opens a hint.
   * @param {ExerciseRecord} record
   */
  function show({ code, state }) {
    if (textarea.value !== (code ?? starter)) {
      running?.abort("replaced");
      write(code ?? starter);
      showFeedback({
        state,
        message: running ? "The code was replaced, so its run has stopped." : LAST_RUN[state],
      });
    } else if (state !== shownState && !running) showFeedback({ state, message: LAST_RUN[state] });
    shownState = state;
  }

  async function submit() {
    if (running) return;
    const source = textarea.value;
    running = new AbortController();
    const { signal } = running;
    button("stop").hidden = false;
    /** @type {MarkJob} */
    const job = { job: "mark", id, source, solved: otherSolutions(id) };
    const verdict = await runPython(job, signal, (update) =>
      showFeedback({ state: "open", ...update }),
    );
    running = null;
    if (document.activeElement === button("stop")) find(".bp-main").focus();
    button("stop").hidden = true;
    if (signal.reason === "replaced") return;
    if (textarea.value === source) exercise.recordVerdict(verdict);
    else showFeedback({ state: "open", message: "Your code changed while it ran. Run it again." });
    shownState = exercise.load().state;
  }

  button("stop").addEventListener("click", () => running?.abort());
  return { show, submit };
}
