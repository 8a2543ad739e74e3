// What pencil and code exercises share: feedback, hints, reset and saving.

import { h, textBlock } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";
import { firstSolved } from "../review/schedule.mjs";
import { showSaveWarningIn } from "../saved/export.mjs";
import { asText, marked, replacedSolution } from "../saved/record.mjs";
import { load, onOtherTab, save } from "../saved/store.mjs";
import { formulasOf, richText } from "./rich-text.mjs";

/** @import { ExerciseRecord } from "../saved/types.mjs" */
/** @import { Formulas } from "./rich-text.mjs" */
/** @import { Exercise, Feedback, RecordStore } from "./types.mjs" */

const SIGNS = { right: "✓ ", wrong: "✗ ", open: "" };

/**
 * Scales a picture only a little, so that its text stays legible. On a phone it scrolls.
 * @type {(src: string, alt: string) => Node}
 */
function asPicture(src, alt) {
  const image = h("img", { className: "bp-figure dark-light", src, alt });
  image.onload = () => {
    image.style.width = `clamp(${0.7 * image.naturalWidth}px, 100%, ${1.1 * image.naturalWidth}px)`;
  };
  return h("div", { className: "bp-scrolls", tabIndex: 0 }, image);
}

/**
 * @param {Feedback} verdict
 * @param {Formulas} formulas
 */
function feedbackFor(verdict, formulas) {
  const { state, message, detail, printed, picture, picture_words: alt = "", progress } = verdict;
  return [
    message && h("p", {}, SIGNS[state], ...richText(message, formulas)),
    progress && h("progress", { ...progress, ariaLabel: "Loading Python" }),
    detail && textBlock(detail),
    printed && textBlock(`Your code printed:\n${printed}`),
    picture && asPicture(picture, alt),
    picture && h("p", {}, alt),
  ].flatMap((part) => part || []);
}

/** @type {(id: string) => RecordStore} */
const savedWork = (id) => ({
  load: () => load(id),
  save(changes) {
    if (changes.solved && !load(id).solved) save(id, firstSolved(Date.now()), "reviews");
    const record = save(id, changes);
    if (changes.solved) dispatchEvent(new Event("bypencil-changed"));
    return record;
  },
  watch: (listener) => onOtherTab(id, listener),
});

/**
 * The review page passes its own `work`, so that its answers never overwrite saved ones.
 * @param {HTMLElement} el
 * @param {RecordStore} work
 */
export async function mountExercise(el, work = savedWork(String(el.dataset.exercise))) {
  const id = String(el.dataset.exercise);
  const find = finderIn(el);
  /** @param {string} action */
  const button = (action) => find(`[data-do="${action}"]`);
  const hints = [...el.querySelectorAll(".bp-hints li")];
  /** @type {Partial<ExerciseRecord>} */
  let beforeReset;

  /** @param {Feedback} verdict */
  function showFeedback(verdict) {
    el.dataset.state = verdict.state;
    find(".bp-feedback").replaceChildren(...feedbackFor(verdict, formulasOf(el)));
  }

  /** @type {Exercise} */
  const exercise = {
    id,
    el,
    find,
    button,
    showFeedback,
    load: work.load,
    redraw: () => show(work.load()),
    edit(changes) {
      work.save({ ...changes, state: "open" });
      button("undo").hidden = true;
      // An edit clears the message for a right answer, but keeps the advice for a wrong one.
      if (el.dataset.state === "right") showFeedback({ state: "open" });
      el.dataset.state = "open";
      showEarlier();
    },
    recordVerdict(verdict) {
      work.save(marked(work.load(), verdict));
      showFeedback(verdict);
      showEarlier();
      work.onVerdict?.(verdict);
    },
  };
  const { mount } = await (find(".bp-editor") ? import("./code.mjs") : import("./pencil.mjs"));
  const widget = await mount(exercise);

  /** @param {number} count */
  function showHints(count) {
    for (const [index, hint] of hints.entries()) hint.hidden = index >= count;
    const more = count < hints.length;
    button("hint").textContent = more ? (count ? "Next hint" : "Hint") : "Show solution";
  }

  function showEarlier() {
    const [record, inWords] = [work.load(), widget.inWords ?? String];
    const solved = replacedSolution(record);
    const texts = [...record.earlier, ...(widget.hiddenAnswers?.(record) ?? [])];
    const earlier = texts.map((text) => textBlock(inWords(text)));
    if (solved) earlier.push(h("p", {}, "This solved it:"), textBlock(inWords(asText(solved))));
    find(".bp-earlier").hidden = !earlier.length;
    find(".bp-earlier div").replaceChildren(...earlier);
  }

  /** @param {ExerciseRecord} record */
  function show(record) {
    widget.show(record);
    showEarlier();
    showHints(record.hints);
  }

  button("hint").addEventListener("click", () => {
    const count = work.load().hints;
    if (count < hints.length) showHints(work.save({ hints: count + 1 }).hints);
    else find("details.bp-solution").open = true;
  });
  button("reset").addEventListener("click", () => {
    const { state, hints: shown, variant, answers, code } = work.load();
    if (button("undo").hidden) beforeReset = { state, hints: shown, variant, answers, code };
    show(work.save({ state: "open", hints: 0, ...(widget.cleared?.() ?? { code: null }) }));
    find("details.bp-solution").open = false;
    button("undo").hidden = false;
  });
  button("undo").addEventListener("click", () => {
    show(work.save(beforeReset));
    button("undo").hidden = true;
    button("reset").focus();
  });
  find("form").addEventListener("submit", (event) => {
    event.preventDefault();
    widget.submit();
  });
  work.watch?.(() => {
    button("undo").hidden = true;
    show(work.load());
  });
  if (work.watch) showSaveWarningIn(find(".bp-unsaved"));
  show(work.load());
  find("form").hidden = false;
}
