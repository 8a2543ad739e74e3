// The player that replays the nearest recorded moment: the twin of `Copier` and `play`.
import { onTable, poseOf, toBlock, toTable } from "../lib/geometry.mjs";

/** @import { Scene } from "../lib/types.mjs" */
/** @import { Game } from "./diary.mjs" */

/** @typedef {{game: Game, tick: number, plan: number[][]}} Borrowed */

const STILL = 0.01; // table units in a tick
const questionsByGame = new WeakMap();

/** @type {(one: number[], other: number[]) => boolean} */
const isSame = (one, other) => one.every((value, index) => Math.abs(value - other[index]) < STILL);

/**
 * Six numbers in which near means "wants the same push".
 * @type {(scene: Scene, situation: number[]) => number[]}
 */
function blockView({ centre }, situation) {
  const pose = poseOf(situation);
  const middle = toTable(centre, pose).map((value) => 0.7 * value);
  return [...toBlock(situation, pose), ...middle, 60 * Math.cos(pose[2]), 60 * Math.sin(pose[2])];
}

/**
 * A game's questions, six numbers each. One in which nothing moves is put out of reach: its answer
 * leads back to the same question, so a copier that borrowed a pause would never leave it.
 * @type {(scene: Scene, game: Game) => Float64Array}
 */
export function study(scene, game) {
  if (!questionsByGame.has(game)) {
    const questions = new Float64Array(6 * game.length);
    const { situations, decisions, length } = game;
    let isPause = false;
    for (let tick = 0; tick < length; tick++) {
      // A game's last line has no successor to compare, so it is a pause only if it continues one.
      isPause =
        tick + 1 < length
          ? isSame(situations[tick], situations[tick + 1])
          : isPause && isSame(decisions[tick], decisions[tick - 1]);
      questions.set(isPause ? [Infinity] : blockView(scene, situations[tick]), 6 * tick);
    }
    questionsByGame.set(game, questions);
  }
  return questionsByGame.get(game);
}

/** @param {Game} game */
export const isStudied = (game) => questionsByGame.has(game);

/**
 * The `game` and `tick` that are nearest, and their `plan`, moved to the T. Null if none fits.
 * @type {(scene: Scene, games: Game[], window: number, situation: number[]) => Borrowed | null}
 */
export function look(scene, games, window, situation) {
  const now = Float64Array.from(blockView(scene, situation));
  /** @type {[number, Game | null, number]} */
  let [nearest, game, tick] = [Infinity, null, 0];
  for (const each of games) {
    const questions = study(scene, each);
    for (let moment = 0; moment + window <= each.length; moment++) {
      let squaredDistance = 0;
      for (let axis = 0; axis < 6 && squaredDistance < nearest; axis++) {
        const gap = questions[6 * moment + axis] - now[axis];
        squaredDistance += gap * gap;
      }
      if (squaredDistance < nearest) [nearest, game, tick] = [squaredDistance, each, moment];
    }
  }
  if (!game) return null;
  const [then, pose] = [poseOf(game.situations[tick]), poseOf(situation)];
  /** @param {number[]} target */
  const moved = (target) => onTable(scene, toTable(toBlock(target, then), pose));
  return { game, tick, plan: game.decisions.slice(tick, tick + window).map(moved) };
}

/** One game of looking, thinking, and opening envelopes. */
export class Copier {
  /**
   * What the last look found, how many of its envelopes are open, and the ticks left to think.
   * @type {Borrowed | null}
   */
  borrowed = null;
  opened = 0;
  thinking = 0;

  /**
   * @param {Scene} scene
   * @param {number[]} start
   */
  constructor(scene, start) {
    this.scene = scene;
    this.target = start.slice(0, 2);
  }

  /**
   * The target for this tick, or null if no window fits. The settings count at the next look.
   * @param {number[]} situation
   * @param {{games: Game[], window: number, thinking: number}} settings
   */
  decide(situation, { games, window, thinking }) {
    if (this.opened === (this.borrowed?.plan.length ?? 0)) {
      this.borrowed = look(this.scene, games, window, situation);
      [this.opened, this.thinking] = [0, thinking];
    }
    if (!this.borrowed) return null;
    if (this.thinking) this.thinking--;
    else this.target = this.borrowed.plan[this.opened++];
    return this.target;
  }
}
