// Points, the T's pose [x, y, twist], and the score: the twin of pusht/table.py.

/** @import { Point, Scene } from "./types.mjs" */

/** @typedef {number[][]} Shape  Its corners. */

export const TURN = 2 * Math.PI;

/** @param {number[]} situation */
export const poseOf = (situation) => situation.slice(2, 5);

/** @type {(one: number[], other: number[]) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(scene: Scene, point: number[]) => number[]} */
export const onTable = ({ side }, point) =>
  point.map((value) => Math.min(Math.max(value, 0), side));

/**
 * Where a point, given as the T sees it, lies on the table.
 * @type {(point: number[], pose: number[]) => Point}
 */
export function toTable([across, down], [x, y, twist]) {
  const [cos, sin] = [Math.cos(twist), Math.sin(twist)];
  return [x + (across * cos - down * sin), y + (across * sin + down * cos)];
}

/**
 * A point of the table as the T sees it.
 * @type {(point: number[], pose: number[]) => number[]}
 */
export const toBlock = (point, [x, y, twist]) =>
  toTable([point[0] - x, point[1] - y], [0, 0, -twist]);

/**
 * How far the T is from a point: 0 if it covers it.
 * @type {(scene: Scene, point: number[], pose: number[]) => number}
 */
export function gapTo({ boxes }, point, pose) {
  const [x, y] = toBlock(point, pose);
  /** @param {Shape} box */
  const gap = ([[left, top], , [right, bottom]]) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return Math.min(...boxes.map(gap));
}

/** @param {Shape} shape */
const edges = (shape) => shape.map((corner, index) => [corner, shape[(index + 1) % shape.length]]);

/** @param {Shape} shape */
const area = (shape) =>
  Math.abs(edges(shape).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

/**
 * The part of a convex shape that lies on the inner side of an edge.
 * @type {(shape: Shape, edge: number[][]) => Shape}
 */
function cut(shape, [from, to]) {
  /** @param {number[]} point */
  const inside = ([x, y]) => (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  /** @type {Shape} */
  const kept = [];
  for (const [a, b] of edges(shape)) {
    const [here, next] = [inside(a), inside(b)];
    if (here >= 0) kept.push(a);
    const share = here / (here - next);
    if (here * next < 0) kept.push([a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]);
  }
  return kept;
}

/**
 * The pieces of the goal that the T covers.
 * @type {(scene: Scene, pose: number[]) => Shape[]}
 */
export function covered({ boxes, goal }, pose) {
  /** @param {number[]} where */
  const placed = (where) => boxes.map((box) => box.map((corner) => toTable(corner, where)));
  return placed(goal).flatMap((patch) => placed(pose).map((box) => edges(patch).reduce(cut, box)));
}

/** @type {(scene: Scene, situation: number[]) => number} */
export function score(scene, situation) {
  /** @param {Shape[]} shapes */
  const total = (shapes) => shapes.reduce((sum, shape) => sum + area(shape), 0);
  const cover = total(covered(scene, poseOf(situation))) / total(scene.boxes);
  return Math.min(cover / scene.enoughCover, 1);
}

/**
 * Rounded down, so that only a win reads 1.00.
 * @param {number} value
 */
export const scoreText = (value) => (Math.floor(100 * value + 1e-9) / 100).toFixed(2);

/**
 * The pose nearest to `pose` that keeps the T between the walls.
 * @type {(scene: Scene, pose: number[]) => number[]}
 */
export function withinWalls({ outline, walls: [low, high] }, pose) {
  const corners = outline.map((corner) => toTable(corner, pose));
  /** @param {number} axis */
  const moved = (axis) => {
    const places = corners.map((corner) => corner[axis]);
    const [under, over] = [low - Math.min(...places), Math.max(...places) - high];
    return pose[axis] + Math.max(under, 0) - Math.max(over, 0);
  };
  return [moved(0), moved(1), pose[2]];
}

/**
 * The pose near `pose` at which the T can be put down, clear of the walls and of the hand.
 * @type {(scene: Scene, pose: number[], hand: number[]) => number[]}
 */
export function clearPlace(scene, pose, hand) {
  for (let reach = 0; ; reach += 3) {
    for (let way = 0; way < TURN; way += TURN / 16) {
      const place = withinWalls(scene, [...toTable([reach, 0], [pose[0], pose[1], way]), pose[2]]);
      if (gapTo(scene, hand, place) >= scene.handRadius) return place;
    }
  }
}

/**
 * A random opening situation, drawn as `fresh_start` draws it.
 * @param {Scene} scene
 */
export function freshStart(scene, random = Math.random) {
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => Math.round(low + random() * (high - low));
  for (;;) {
    const hand = [between(50, 450), between(50, 450)];
    const pose = [between(100, 400), between(100, 400), between(0, 628) / 100];
    const places = scene.outline.flatMap((corner) => toTable(corner, pose));
    const isInside = places.every((value) => Math.abs(value - scene.side / 2) < 246);
    if (isInside && distance(hand, toTable(scene.centre, pose)) > 95) return [...hand, ...pose];
  }
}
