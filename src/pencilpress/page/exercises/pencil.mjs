// A pencil exercise's answer boxes.

import { Unreadable } from "../explorers/lib/answer-parser.mjs";
import { finderIn } from "../find.mjs";
import { asText, hasText, inWords } from "../saved/record.mjs";
import { chosen } from "./choices.mjs";
import { mark } from "./marker.mjs";
import { formulasOf, richText } from "./rich-text.mjs";

/** @import { ExerciseRecord, Typed } from "../saved/types.mjs" */
/** @import { AnswerWidget, Box, Exercise, PencilData, Variant } from "./types.mjs" */

/**
 * Put a variant's question and worked solution in an exercise.
 * @param {Element} el
 * @param {Variant} variant
 */
export function showVariant(el, { question, steps }) {
  const [find, formulas] = [finderIn(el), formulasOf(el)];
  find(".bp-question").replaceChildren(...richText(question, formulas));
  find(".bp-solution p").replaceChildren(...richText(steps.join("\n"), formulas));
}

/**
 * Gives radio buttons the interface of a text box. Saved text that matches no choice is kept.
 * @param {Box} box
 * @param {HTMLFormElement} form
 */
function radioBox({ name, choices }, form) {
  const radios = [...form.querySelectorAll(`input[name="${name}"]`)];
  const picked = () => radios.find((radio) => radio.checked);
  let saved = "";
  return {
    name,
    get isHidden() {
      return !picked();
    },
    get value() {
      return picked()?.value ?? saved;
    },
    set value(text) {
      saved = text;
      let choice;
      try {
        choice = chosen(text, choices);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
      }
      for (const [index, radio] of radios.entries()) radio.checked = choices[index] === choice;
    },
  };
}

/** @type {(exercise: Exercise) => AnswerWidget} */
export function mount(exercise) {
  const { find, button } = exercise;
  /** @type {PencilData} */
  const { boxes, variants } = JSON.parse(find("script").text);
  /** @type {{name: string, value: string, isHidden?: boolean}[]} */
  const inputs = boxes.map((box) =>
    box.choices.length ? radioBox(box, find("form")) : find(`input[name="${box.name}"]`),
  );
  const typed = () => Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
  /** @type {Variant} */
  let variant;

  /** @param {ExerciseRecord} record */
  function show({ variant: key, answers, state }) {
    variant = variants.find((each) => each.key === key) ?? variants[0];
    showVariant(exercise.el, variant);
    for (const input of inputs) input.value = answers[variant.key]?.[input.name] ?? "";
    const wasMarked = state !== "open" && key === variant.key;
    exercise.showFeedback(wasMarked ? mark(boxes, variant, typed()) : { state: "open" });
  }

  /**
   * Those of a record's answers that are not in the boxes.
   * @param {ExerciseRecord} record
   */
  function hiddenAnswers({ answers }) {
    /** @param {string[]} entry */
    const hasNoBox = ([name]) => !inputs.some((input) => input.name === name && !input.isHidden);
    /** @type {(saved: string, entries: Typed) => Typed} */
    const withoutShown = (saved, entries) =>
      saved === variant.key
        ? Object.fromEntries(Object.entries(entries).filter(hasNoBox))
        : entries;
    return Object.entries(answers)
      .map(([saved, entries]) => ({ variant: saved, typed: withoutShown(saved, entries) }))
      .filter((attempt) => hasText(attempt.typed))
      .map(asText);
  }

  /**
   * The changes that put `entries` in this variant's boxes, and leave all other answers alone.
   * @param {Typed} entries
   */
  function filled(entries) {
    const { answers } = exercise.load();
    const updated = { ...answers[variant.key], ...entries };
    return { variant: variant.key, answers: { ...answers, [variant.key]: updated } };
  }

  function submit() {
    // Until the reader types, the record may name another variant than the one on show.
    if (exercise.load().variant !== variant.key) exercise.edit(filled(typed()));
    exercise.recordVerdict(mark(boxes, variant, typed()));
    dispatchEvent(new Event("bypencil-checked"));
  }

  find("form").addEventListener("input", () => exercise.edit(filled(typed())));
  button("another")?.addEventListener("click", () => {
    exercise.edit({ variant: variants[(variants.indexOf(variant) + 1) % variants.length].key });
    exercise.redraw();
    find("details.bp-solution").open = false;
    exercise.showFeedback({ state: "open", message: "The question has new numbers." });
  });
  const cleared = () => filled(Object.fromEntries(inputs.map(({ name }) => [name, ""])));
  return {
    show,
    submit,
    cleared,
    hiddenAnswers,
    inWords: (text) => inWords(text, boxes, variants),
  };
}
