// A staircase against the ramp of true worths, shared by the views that draw one.
import { axes, clamp, label, rule, scale, trace } from "./svg.mjs";

export function errorOf(worths, { truth, shares }) {
  let total = 0;
  for (let at = 0; at < truth.length; at++) total += shares[at] * (worths[at] - truth[at]) ** 2;
  return Math.sqrt(total);
}

/** The two ends of each flat run of `heights`, which has one per spot. */
export const stairs = (heights, x, y) =>
  heights.flatMap((height, at) => [
    ...(height === heights[at - 1] ? [] : [[x(at + 0.5), y(height)]]),
    ...(height === heights[at + 1] ? [] : [[x(at + 1.5), y(height)]]),
  ]);

export function rampAndStairs(worths, truth, x, y) {
  const ramp = truth.map((worth, at) => [x(at + 1), y(worth)]);
  const onPaper = (worth) => y(clamp(worth, -1.1, 1.1));
  return [
    trace(ramp, "muted", 1.4),
    trace(stairs(worths, x, onPaper), "blue", 2.5, { "data-mark": "staircase" }),
  ];
}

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
