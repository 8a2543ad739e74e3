// Keeps a reader's game to moves that pymunk will repeat.
//
// Nothing can stop the hand. Let it crush the T against a wall, and the T shoots out, or through
// the wall, in a way that depends on the order of the solver's contacts. So each move is tried out
// first, with a stop after it, and is cut short if need be. The physics itself is not changed.
import { onTable, toTable } from "../lib/geometry.mjs";

/** @import { Scene } from "../lib/types.mjs" */
/** @import { World } from "./physics.mjs" */

const MOST_STRAIN = 1e-7; // table units a second
const DEEPEST = 12; // table units
const SHORTER = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32]; // shares of the move asked for
const ASIDE = [0.7, -0.7, 1.3, -1.3]; // radians: failing those, the hand slides along the T
const SLIDE = 25; // table units, at most
const BRAKING = 0.085; // seconds: a target this far behind the hand halts it in about a tick
const SETTLING = 8; // ticks

// Whole numbers, as in the human diary, so that saving a game rounds nothing.
/** @type {(scene: Scene, point: number[]) => number[]} */
const roundedOnTable = (scene, point) => onTable(scene, point).map(Math.round);

/**
 * The targets that halt the hand in `trial`. Step it with each before asking for the next.
 * @type {(scene: Scene, trial: World) => Generator<number[]>}
 */
function* stop(scene, trial) {
  const behind = trial.handSpeed.map((speed, axis) => trial.situation[axis] - BRAKING * speed);
  yield roundedOnTable(scene, behind);
  yield* Array(SETTLING).fill(roundedOnTable(scene, trial.situation.slice(0, 2)));
}

/**
 * The targets that make these `moves` and then stop, or null if they would crush the T.
 * @type {(scene: Scene, world: World, ...moves: number[][]) => number[][] | null}
 */
function simulate(scene, world, ...moves) {
  /** @type {[World, number[][]]} */
  const [trial, plan] = [world.copy(), []];
  for (const targets of [moves, stop(scene, trial)]) {
    for (const target of targets) {
      plan.push(target);
      trial.step(target);
      if (trial.strain > MOST_STRAIN || trial.depth > DEEPEST) return null;
    }
  }
  return plan;
}

/**
 * Targets for a hand at (x, y), best first.
 * @type {(scene: Scene, hand: number[], wanted: number[]) => number[][]}
 */
function candidates(scene, [x, y], wanted) {
  const [dx, dy] = [wanted[0] - x, wanted[1] - y];
  const length = Math.hypot(dx, dy);
  /** @type {(share: number, turn?: number) => number[]} */
  const move = (share, turn = 0) =>
    roundedOnTable(scene, toTable([share * dx, share * dy], [x, y, turn]));
  const shorter = SHORTER.filter((share) => share === 1 || share * length > 3);
  /** @param {number} turn */
  const slide = (turn) => move(Math.min(Math.cos(turn) ** 2, SLIDE / length), turn);
  return [...shorter.map((share) => move(share)), ...ASIDE.map(slide)];
}

/**
 * A function from the target that the reader wants to the one that `world` should step with.
 * @type {(scene: Scene, world: World) => (wanted: number[]) => number[]}
 */
export function makeMoveGuard(scene, world) {
  let plan = simulate(scene, world) ?? [roundedOnTable(scene, world.situation.slice(0, 2))];
  return (wanted) => {
    for (const target of candidates(scene, world.situation, wanted)) {
      const safe = simulate(scene, world, target);
      if (!safe) continue;
      plan = safe;
      break;
    }
    return (plan.length > 1 && plan.shift()) || plan[0];
  };
}
