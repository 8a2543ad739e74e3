// A staircase against the ramp of true worths, shared by the views that draw one.
import { axes, clamp, label, rule, scale, trace } from "./svg.mjs";

/** @import { Scale } from "./types.mjs" */

/** @typedef {{truth: number[], shares: number[]}} Ramp  Each spot's true worth and visit share. */

/** @type {(worths: number[], ramp: Ramp) => number} */
export function errorOf(worths, { truth, shares }) {
  let total = 0;
  for (let index = 0; index < truth.length; index++)
    total += shares[index] * (worths[index] - truth[index]) ** 2;
  return Math.sqrt(total);
}

/**
 * The two ends of each flat run of `heights`, which has one per spot.
 * @type {(heights: number[], x: Scale, y: (height: number) => number) => number[][]}
 */
export const stairs = (heights, x, y) =>
  heights.flatMap((height, index) => [
    ...(height === heights[index - 1] ? [] : [[x(index + 0.5), y(height)]]),
    ...(height === heights[index + 1] ? [] : [[x(index + 1.5), y(height)]]),
  ]);

/** @type {(worths: number[], truth: number[], x: Scale, y: Scale) => SVGElement[]} */
export function rampAndStairs(worths, truth, x, y) {
  const ramp = truth.map((worth, index) => [x(index + 1), y(worth)]);
  /** @param {number} worth */
  const onPaper = (worth) => y(clamp(worth, -1.1, 1.1));
  return [
    trace(ramp, "muted", 1.4),
    trace(stairs(worths, x, onPaper), "blue", 2.5, { "data-mark": "staircase" }),
  ];
}

/**
 * @type {(worths: number[], truth: number[], width: number, bottom: number) => {x: Scale, y: Scale,
 *   marks: SVGElement[]}}
 */
export function drawRamp(worths, truth, width, bottom) {
  const x = scale(0.5, truth.length + 0.5, 38, width - 14);
  const y = scale(-1, 1, bottom, 28);
  const marks = [
    ...axes(x, y, [1, 100, 200, 300, 400, 500], [-1, -0.5, 0, 0.5, 1], "spot", "worth"),
    ...rampAndStairs(worths, truth, x, y),
    rule(46, 42, 68, 42, "muted", 1.4),
    label(74, 42, "true worths", "start", "muted"),
    rule(46, 60, 68, 60, "blue", 2.5),
    label(74, 60, "staircase", "start", "blue"),
  ];
  return { x, y, marks };
}

/** Notches for a slider. Going from 1 spot to 2 matters as much as going from 250 to 500. */
export const GROUP_SIZES = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 125, 150,
  200, 250, 300, 400, 500,
];
