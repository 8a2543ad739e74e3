// Games laid end to end, and cut into pairs: the twin of windows.py.
import { replay } from "./physics.mjs";

/** @import { Scene } from "../lib/types.mjs" */

/**
 * @typedef {{game: Game, number: number, line: number, slot: number, pairs: number}} Span
 * @typedef {{lines: number, pairs: number, spans: Span[]}} Diary
 */

export class Game {
  id = ""; // only a reader's own game has one
  #scene;
  /** @type {number[][] | undefined} */
  #situations;

  /**
   * `targets` is x, y, x, y and so on. The situations are replayed on demand.
   * @param {Scene} scene
   * @param {{start: number[], targets: ArrayLike<number>}} record
   */
  constructor(scene, { start, targets }) {
    this.#scene = scene;
    this.start = start;
    this.length = targets.length / 2;
    this.decisions = Array.from({ length: this.length }, (_, tick) => [
      targets[2 * tick],
      targets[2 * tick + 1],
    ]);
  }

  /** One more than `decisions`, for the table as it was left. */
  get situations() {
    this.#situations ??= replay(this.#scene, this.start, this.decisions);
    return this.#situations;
  }
}

/**
 * The games in the bytes that playground.py packs.
 * @type {(scene: Scene, bytes: ArrayBuffer) => Game[]}
 */
export function unpack(scene, bytes) {
  /** @type {[Float64Array, Game[]]} */
  const [numbers, games] = [new Float64Array(bytes), []];
  for (let offset = 0; offset < numbers.length; offset += 6 + 2 * numbers[offset]) {
    const start = [...numbers.subarray(offset + 1, offset + 6)];
    const targets = numbers.subarray(offset + 6, offset + 6 + 2 * numbers[offset]);
    games.push(new Game(scene, { start, targets }));
  }
  return games;
}

/**
 * The diary's lines and pairs, and for each game its first line, first slot and pairs.
 * @type {(games: Game[], window: number) => Diary}
 */
export function cut(games, window) {
  let [lines, pairs] = [0, 0];
  const spans = games.map((game, index) => {
    const fitting = Math.max(game.length - window + 1, 0);
    const span = { game, number: index + 1, line: lines, slot: pairs, pairs: fitting };
    lines += game.length;
    pairs += fitting;
    return span;
  });
  return { lines, pairs, spans };
}

/**
 * The game, tick and line that the safe-list holds at `slot`.
 * @param {Diary} diary
 * @param {number} slot
 */
export function locate({ spans }, slot) {
  const { game, number, ...first } = spans.filter((span) => slot < span.slot + span.pairs)[0];
  return { game, number, tick: slot - first.slot, line: first.line + slot - first.slot };
}
