// Push-T's physics for its one scene: a T of two boxes, a hand that nothing can push, four walls
// and no friction. pymunk is the reference, so each step does its work in pymunk's order.
import { TURN, toTable } from "../lib/geometry.mjs";

/** @import { Scene } from "../lib/types.mjs" */

/**
 * @typedef {{pair: number, corner: number, nx: number, ny: number, lever: number, gap: number,
 *   speed: number}} Touch
 * @typedef {Touch & {inertia: number, pushed: number, biased: number, retreat: number}} Contact
 */

const REMEMBERED = 3; // steps for which a lost contact keeps its impulse
const WALLS = [
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
]; // each one's axis, and the way that it faces

export class World {
  #scene;
  #hand;
  // Its centre of gravity, its twist, and the speeds that the last step left it with
  #block = { x: 0, y: 0, twist: 0, push: [0, 0, 0], bias: [0, 0, 0] };
  #boxes;
  #reach;
  #biasRate;
  /** @type {Map<number, {step: number, contacts: Contact[]}>} */
  #cachedContacts = new Map();
  #steps = 0;
  /** In the last tick: the most speed that the solver left unsettled, and the deepest overlap. */
  strain = 0;
  depth = 0;

  /**
   * A table set to `situation`, with the hand at rest.
   * @param {Scene} scene
   * @param {number[]} situation
   */
  constructor(scene, [x, y, ...pose]) {
    this.#scene = scene;
    this.#hand = { x, y, vx: 0, vy: 0 };
    const [cx, cy] = scene.centre;
    this.#boxes = scene.boxes.map((box) => box.map(([x, y]) => [x - cx, y - cy]));
    this.#reach = Math.max(...this.#boxes.flat().map((corner) => Math.hypot(...corner)));
    this.#biasRate = (1 - scene.overlapLeft ** scene.seconds) / scene.seconds;
    this.place(pose);
  }

  /**
   * Put the T down at `pose`.
   * @param {number[]} pose
   */
  place(pose) {
    const [x, y] = toTable(this.#scene.centre, pose);
    this.#block = { x, y, twist: pose[2], push: [0, 0, 0], bias: [0, 0, 0] };
    this.#cachedContacts = new Map();
  }

  /** A world in the same state, to try a decision in. */
  copy() {
    const twin = new World(this.#scene, this.situation);
    twin.#hand = { ...this.#hand };
    twin.#block = { ...this.#block };
    twin.#cachedContacts = new Map(this.#cachedContacts);
    twin.#steps = this.#steps;
    return twin;
  }

  /** The five numbers now, with the twist between 0 and one full turn. */
  get situation() {
    const { x, y, twist } = this.#block;
    const [cx, cy] = this.#scene.centre;
    const turned = twist - TURN * Math.floor(twist / TURN);
    return [this.#hand.x, this.#hand.y, ...toTable([-cx, -cy], [x, y, twist]), turned];
  }

  get handSpeed() {
    return [this.#hand.vx, this.#hand.vy];
  }

  /**
   * Pull the hand toward a point for one tick, and return the new situation.
   * @param {number[]} target
   * @param {(situation: number[]) => void} [afterEachStep]
   */
  step([x, y], afterEachStep) {
    const { steps, seconds, pull, drag } = this.#scene;
    const [hand, block] = [this.#hand, this.#block];
    this.strain = 0;
    this.depth = 0;
    for (let step = 0; step < steps; step++) {
      hand.vx += (pull * (x - hand.x) - drag * hand.vx) * seconds;
      hand.vy += (pull * (y - hand.y) - drag * hand.vy) * seconds;
      hand.x += hand.vx * seconds;
      hand.y += hand.vy * seconds;
      block.x += (block.push[0] + block.bias[0]) * seconds;
      block.y += (block.push[1] + block.bias[1]) * seconds;
      block.twist += (block.push[2] + block.bias[2]) * seconds;
      this.#steps++;
      this.#solve(this.#contacts());
      afterEachStep?.(this.situation);
    }
    return this.situation;
  }

  /** Each has a normal into the T, the lever that turns it, a gap below 0, and a speed to match. */
  #contacts() {
    const { handRadius, walls } = this.#scene;
    const [hand, { x, y, twist }] = [this.#hand, this.#block];
    const [cos, sin] = [Math.cos(twist), Math.sin(twist)];
    /** @type {Touch[]} */
    const found = [];

    const [dx, dy] = [hand.x - x, hand.y - y];
    if (dx * dx + dy * dy <= (this.#reach + handRadius) ** 2) {
      const [across, down] = [dx * cos + dy * sin, dy * cos - dx * sin];
      for (const [pair, box] of this.#boxes.entries()) {
        const [u, v, away] = towardBox(box, across, down);
        if (away > handRadius) continue;
        const [nx, ny] = [u * cos - v * sin, u * sin + v * cos];
        const [lever, speed] = [across * v - down * u, hand.vx * nx + hand.vy * ny];
        found.push({ pair, corner: 0, nx, ny, lever, gap: away - handRadius, speed });
      }
    }
    for (const [wall, [axis, facing]] of WALLS.entries()) {
      const room = facing * ((axis ? y : x) - walls[facing > 0 ? 0 : 1]);
      if (room > this.#reach) continue;
      const [nx, ny] = axis ? [0, facing] : [facing, 0];
      for (const [index, box] of this.#boxes.entries()) {
        for (const [corner, [u, v]] of box.entries()) {
          const [rx, ry] = [u * cos - v * sin, u * sin + v * cos];
          const [pair, gap] = [2 + 2 * wall + index, room + rx * nx + ry * ny];
          if (gap <= 0)
            found.push({ pair, corner, nx, ny, lever: rx * ny - ry * nx, gap, speed: 0 });
        }
      }
    }
    return /** @type {Contact[]} */ (found); // #solve fills in the rest
  }

  /**
   * Find the speeds that keep the T out of the way (`push`), and that undo overlaps (`bias`).
   * @param {Contact[]} contacts
   */
  #solve(contacts) {
    const { mass, moment, rounds, slop } = this.#scene;
    const [push, bias] = [
      [0, 0, 0],
      [0, 0, 0],
    ]; // the T stops as soon as the push does
    this.#block.push = push;
    this.#block.bias = bias;
    if (!contacts.length) return;

    /** @type {(speeds: number[], contact: Touch) => number} */
    const along = (speeds, { nx, ny, lever }) =>
      speeds[0] * nx + speeds[1] * ny + speeds[2] * lever;
    /** @type {(speeds: number[], contact: Touch, impulse: number) => void} */
    function kick(speeds, { nx, ny, lever }, impulse) {
      speeds[0] += (nx * impulse) / mass;
      speeds[1] += (ny * impulse) / mass;
      speeds[2] += (lever * impulse) / moment;
    }
    for (const contact of contacts) {
      const before = this.#cachedContacts.get(contact.pair);
      const age = this.#steps - (before?.step ?? -Infinity);
      const same =
        age <= REMEMBERED && before?.contacts.find((old) => old.corner === contact.corner);
      contact.inertia = 1 / (1 / mass + contact.lever ** 2 / moment);
      contact.pushed = same ? same.pushed : 0;
      contact.biased = 0;
      contact.retreat = -this.#biasRate * Math.min(0, contact.gap + slop);
      if (age === 1) kick(push, contact, contact.pushed);
    }
    for (let round = 0; round < rounds; round++) {
      for (const contact of contacts) {
        const { inertia, pushed, biased, retreat, speed } = contact;
        contact.biased = Math.max(biased + (retreat - along(bias, contact)) * inertia, 0);
        contact.pushed = Math.max(pushed + (speed - along(push, contact)) * inertia, 0);
        kick(bias, contact, contact.biased - biased);
        kick(push, contact, contact.pushed - pushed);
      }
    }
    for (const contact of contacts) {
      const ofPair = contacts.filter(({ pair }) => pair === contact.pair);
      this.#cachedContacts.set(contact.pair, { step: this.#steps, contacts: ofPair });
      /** @type {(speed: number, impulse: number) => number} */
      const unsettled = (speed, impulse) => (impulse ? Math.abs(speed) : speed);
      this.strain = Math.max(
        this.strain,
        unsettled(contact.speed - along(push, contact), contact.pushed),
        unsettled(contact.retreat - along(bias, contact), contact.biased),
      );
      this.depth = Math.max(this.depth, -contact.gap);
    }
  }
}

/**
 * The way from a point into a box, and how far off the box is: below 0 from inside it.
 * @type {(box: number[][], x: number, y: number) => number[]}
 */
function towardBox([[left, top], , [right, bottom]], x, y) {
  const dx = Math.min(Math.max(x, left), right) - x;
  const dy = Math.min(Math.max(y, top), bottom) - y;
  const away = Math.sqrt(dx * dx + dy * dy);
  if (away > 0) return [dx / away, dy / away, away];
  const exits = [
    [1, 0, left - x],
    [-1, 0, x - right],
    [0, 1, top - y],
    [0, -1, y - bottom],
  ];
  return exits.reduce((best, exit) => (exit[2] > best[2] ? exit : best));
}

/**
 * The situation before each of `decisions`, and the one after the last.
 * @type {(scene: Scene, start: number[], decisions: number[][]) => number[][]}
 */
export function replay(scene, start, decisions) {
  const world = new World(scene, start);
  return [start, ...decisions.map((decision) => world.step(decision))];
}
