// The types of saved work. docs/saved-work.md describes the formats.

/** @import { GameRecord } from "../explorers/lib/types.mjs" */

/**
 * @typedef {Record<string, string>} Typed  The text in each answer box, by the box's name.
 * @typedef {{code: string, variant?: undefined, typed?: undefined}} CodeAttempt
 * @typedef {{code?: undefined, variant: string, typed: Typed}} PencilAttempt
 * @typedef {CodeAttempt | PencilAttempt} SavedAttempt
 *
 * @typedef {object} ExerciseRecord
 * @property {"open" | "right" | "wrong"} state  The verdict on what is in the boxes or the editor.
 * @property {boolean} solved  Whether it has ever been right.
 * @property {SavedAttempt | null} solvedWith
 * @property {number} tries
 * @property {string[]} mistakes  The names of the known mistakes that were made.
 * @property {number} hints  How many are open.
 * @property {string} variant  The key of the variant on the page.
 * @property {Record<string, Typed>} answers  By variant.
 * @property {string | null} code  Null while the editor holds the starter code.
 * @property {string[]} earlier  Attempts that a merge displaced, and text that could not be read.
 *
 * @typedef {object} CellRecord
 * @property {string | null} code  Null while the cell holds the book's code.
 * @property {string[]} earlier
 *
 * @typedef {GameRecord & {earlier: string[]}} SavedGame
 *
 * @typedef {object} ReviewRecord
 * @property {number} at  When it was first solved or last reviewed, in milliseconds.
 * @property {number} days  How many calendar days it then waits.
 * @property {boolean} slipped  Whether the last answer was wrong.
 * @property {string[]} seen  The keys of the variants that Review has asked, oldest first.
 * @property {string[]} earlier
 *
 * @typedef {object} Records  The type of each kind of record.
 * @property {ExerciseRecord} exercises
 * @property {CellRecord} cells
 * @property {SavedGame} games
 * @property {ReviewRecord} reviews
 *
 * @typedef {{[K in keyof Records]: Record<string, Records[K]>}} Work  Each kind's records, by id.
 * @typedef {{name: string, work: Work}} Progress
 * @typedef {{format: string, version: number, name?: string} & Partial<Work>} ProgressFile
 */

/**
 * @template R
 * @typedef {object} Kind  What the module for a kind of record exports.
 * @property {() => R} blank  The record of no work.
 * @property {(record: R) => boolean} isValid  Checks a record from a file or from storage.
 * @property {(here: R, incoming: R) => R} merged  One record that loses nothing of either.
 * @property {(text: string) => R} salvaged  A record that keeps a stored text which is not valid.
 * @property {number} [maxRecords]
 */

export {};
