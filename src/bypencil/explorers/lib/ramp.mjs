// A staircase against the ramp of true worths, shared by the views that draw one.
import { axes, label, rule, scale, trace } from "./svg.mjs";

export function errorOf(weights, groupSize, { truth, shares }) {
  let total = 0;
  for (let at = 0; at < truth.length; at++) {
    total += shares[at] * (weights[Math.floor(at / groupSize)] - truth[at]) ** 2;
  }
  return Math.sqrt(total);
}

export function drawRamp(weights, groupSize, truth, width, bottom) {
  const x = scale(0.5, truth.length + 0.5, 38, width - 14);
  const y = scale(-1, 1, bottom, 28);
  const steps = Array.from(weights).flatMap((weight, group) => [
    [x(group * groupSize + 0.5), y(weight)],
    [x(Math.min((group + 1) * groupSize, truth.length) + 0.5), y(weight)],
  ]);
  const ramp = truth.map((worth, at) => [x(at + 1), y(worth)]);
  const marks = [
    ...axes(x, y, [1, 100, 200, 300, 400, 500], [-1, -0.5, 0, 0.5, 1], "spot", "worth"),
    trace(ramp, "muted", 1.4),
    trace(steps, "blue", 2.5, { "data-mark": "staircase" }),
    rule(46, 42, 68, 42, "muted", 1.4),
    label(74, 42, "true worths", "start"),
    rule(46, 60, 68, 60, "blue", 2.5),
    label(74, 60, "staircase", "start", "blue"),
  ];
  return { x, y, marks };
}
