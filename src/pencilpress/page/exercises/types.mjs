// The types of an exercise on a page.

/** @import { Find } from "../find.mjs" */
/** @import { ExerciseRecord } from "../saved/types.mjs" */

/**
 * @typedef {number | number[] | string} Value  A number, a row of numbers, or a choice.
 * @typedef {Record<string, Value>} Values  By the name of each box.
 * @typedef {{name: string, message: string, values: Values, within: number}} Mistake
 *
 * @typedef {object} Box
 * @property {string} name
 * @property {string} keyword  What a notebook's cell writes in place of the name, if anything.
 * @property {string} label
 * @property {"whole" | "number" | "row"} kind
 * @property {string[]} choices
 * @property {boolean} shuffled  Whether Review may reorder its choices.
 * @property {number} within
 * @property {string[]} units  What may follow a number.
 *
 * @typedef {object} Variant
 * @property {string} key
 * @property {string} question
 * @property {Values} answer
 * @property {Mistake[]} mistakes
 * @property {string[]} steps
 *
 * @typedef {{boxes: Box[], variants: Variant[]}} PencilData  From directives.py's `marking_data`.
 *
 * @typedef {object} Verdict  As in marking/verdict.py.
 * @property {"open" | "right" | "wrong"} state  It stays open if an answer is blank or unreadable.
 * @property {string} [message]
 * @property {string} [mistake]  The name of the known mistake, if it was one.
 * @property {string} [detail]
 * @property {string} [printed]
 * @property {string} [picture]  A data URL.
 * @property {string} [picture_words]  Its alt text.
 *
 * @typedef {Verdict & {progress?: {value: number, max: number}}} Feedback
 */

/**
 * @typedef {object} RecordStore  Holds one exercise's record.
 * @property {() => ExerciseRecord} load
 * @property {(changes: Partial<ExerciseRecord>) => ExerciseRecord} save
 * @property {(listener: () => void) => void} [watch]  Reports changes that other tabs make.
 * @property {(verdict: Verdict) => void} [onVerdict]
 *
 * @typedef {object} Exercise  What exercise.mjs passes to `mount` in pencil.mjs or code.mjs.
 * @property {string} id
 * @property {HTMLElement} el
 * @property {Find} find
 * @property {(action: string) => HTMLElement} button
 * @property {() => ExerciseRecord} load
 * @property {(changes: Partial<ExerciseRecord>) => void} edit
 * @property {(verdict: Verdict) => void} recordVerdict
 * @property {(feedback: Feedback) => void} showFeedback
 * @property {() => void} redraw
 *
 * @typedef {object} AnswerWidget  What that `mount` returns.
 * @property {(record: ExerciseRecord) => void} show
 * @property {() => void} submit
 * @property {() => Partial<ExerciseRecord>} [cleared]  The changes that Reset makes.
 * @property {(record: ExerciseRecord) => string[]} [hiddenAnswers]
 * @property {(text: string) => string} [inWords]
 */

export {};
