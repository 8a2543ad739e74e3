// The types that the playground's modes share.

/** @import { Adjustment, Scene, Shell } from "../lib/types.mjs" */
/** @import { Board } from "./board.mjs" */
/** @import { Game } from "./diary.mjs" */

/**
 * @typedef {{mode: "play" | "cut" | "copy", window: number, slot: number, thinking: number,
 *   source: "mine" | "practice" | "both"}} Settings
 * @typedef {{scene: Scene, opening: number[], mostGames: number, longestGame: number}} Data
 * @typedef {Shell<Settings, Data>} Playground
 *
 * @typedef {{start: number[], targets: number[], score: number}} Played
 * @typedef {Game & {id: string, record: Played}} KeptGame
 *
 * @typedef {object} Store
 * @property {KeptGame[]} games
 * @property {Promise<void>} [opened]
 * @property {(record: Played, id?: string) => void} keep
 * @property {(id: string) => void} remove
 *
 * @typedef {object} Strip
 * @property {SVGSVGElement} svg
 * @property {(games: Game[], window: number | null) => void} draw
 * @property {(game?: Game, tick?: number, window?: number) => void} point
 *
 * @typedef {object} Shared  What each mode is given.
 * @property {Board} board
 * @property {Store} store
 * @property {Strip} strip
 * @property {(label: string, run: () => string | void) => HTMLElement} offerUndo
 * @property {(words: string) => void} showWords
 * @property {(words: string) => void} announce
 * @property {(words: string) => void} showBanner
 * @property {(words: string) => void} showTicks
 *
 * @typedef {object} Mode
 * @property {string} help
 * @property {string[]} [settings]  Those whose controls it shows.
 * @property {HTMLElement[]} panel
 * @property {() => void} [enter]
 * @property {() => Record<string, Adjustment> | void} [update]
 * @property {() => void} leave
 */

export {};
