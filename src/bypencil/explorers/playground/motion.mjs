// A world that ticks ten times a second, and can be drawn at any instant between.
import { TURN } from "../lib/geometry.mjs";
import { World } from "./physics.mjs";

/** @import { Scene } from "../lib/types.mjs" */

/**
 * The situation that is `share` of the way from one to another. The T turns the short way.
 * @type {(from: number[], to: number[], share: number) => number[]}
 */
export function between(from, to, share) {
  const turn = to[4] - from[4] - TURN * Math.round((to[4] - from[4]) / TURN);
  const places = from.slice(0, 4).map((value, index) => value + share * (to[index] - value));
  return [...places, (from[4] + share * turn + TURN) % TURN];
}

export class Motion {
  #scene;
  #path; // the situation after each small step of the tick under way
  #phase = 1;

  /**
   * @param {Scene} scene
   * @param {number[]} start
   */
  constructor(scene, start) {
    this.#scene = scene;
    this.world = new World(scene, start);
    this.#path = [start];
  }

  /**
   * Let time pass. Each tick asks `decide()` for its target. With none, this returns false.
   * @param {number} seconds
   * @param {() => number[] | null} decide
   */
  run(seconds, decide) {
    this.#phase += seconds / (this.#scene.steps * this.#scene.seconds);
    while (this.#phase >= 1) {
      const target = decide();
      this.#path = [this.world.situation];
      this.#phase = target ? this.#phase - 1 : 1;
      if (!target) return false;
      this.world.step(target, (situation) => this.#path.push(situation));
    }
    return true;
  }

  /** Draw the world as it stands, after stepping it directly. */
  skip() {
    this.#path = [this.world.situation];
  }

  /**
   * Put the T down at `pose`. The hand carries on.
   * @param {number[]} pose
   */
  place(pose) {
    this.world.place(pose);
    this.#path = this.#path.map(([x, y]) => [x, y, ...pose]);
  }

  /** The situation to draw. */
  get now() {
    const step = this.#phase * (this.#path.length - 1);
    return between(this.#path[Math.floor(step)], this.#path[Math.ceil(step)], step % 1);
  }
}
