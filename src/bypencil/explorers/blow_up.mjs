import { arrow } from "./lib/arrow.mjs";
import { explorer } from "./lib/frame.mjs";
import {
  axes,
  box,
  count,
  DASHED,
  dot,
  fixed,
  label,
  num,
  rule,
  scale,
  trace,
} from "./lib/svg.mjs";

/** @import { Attributes, Draw, Point, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{rounds: number, dilute: number, size: number, both_moves: boolean}} Settings
 * @typedef {{firstWeight: number, lastRound: number}} Data
 */

const TOP = 60; // the most that the picture shows
/** @type {[number, number]} */
const FEATURES = [1, 2];

/** @type {(settings: Settings, first: number, full: boolean) => number[]} */
function history({ rounds, dilute, size, both_moves: both }, first, full) {
  /** @type {(weight: number, here: number, there: number) => number} */
  const step = (weight, here, there) =>
    weight + size * (dilute * there - here) * weight * (full ? here - dilute * there : here);
  const weights = [first];
  while (weights.length <= rounds) {
    const weight = step(weights.at(-1), ...FEATURES);
    weights.push(both ? step(weight, FEATURES[1], 0) : weight);
  }
  return weights;
}

// Each spot's worth under TD, and the target that the first spot chases.
/** @type {(weight: number, settings: Settings, x: Scale, y: Scale) => SVGElement[]} */
function drawSpots(weight, { dilute, both_moves: both }, x, y) {
  const half = Math.min(0.3 * (x(1) - x(0)), 22);
  const [floor, target] = [y.start + 18, dilute * FEATURES[1] * weight];
  const spots = FEATURES.flatMap((feature, spot) => {
    const top = y(Math.min(feature * weight, TOP));
    const isLearned = both || !spot;
    return [
      box(x(spot) - half, top, 2 * half, y.start - top, "blue"),
      ...(feature * weight > TOP ? arrow(x(spot), top - 2, x(spot), top - 15, "red") : []),
      dot(x(spot), floor, 11, "purple"),
      label(x(spot), floor, feature, "middle", "paper"),
      ...arrow(x(spot) + 14, floor, x(spot + 1) - 14, floor, isLearned ? "ink" : "faint"),
    ];
  });
  const chased = [
    rule(x(0) - half, y(target), x(0) + half + 3, y(target), "green", 3),
    label(x(0), y(Math.max(target, weight)) - 11, "target", "middle", "green"),
    ...arrow(x(0), y(weight), x(0), y(target), target > weight ? "orange" : "none"),
  ];
  return [
    ...spots,
    ...(Math.max(target, weight) <= TOP ? chased : []),
    label(x(0.5), floor + 23, "features", "middle", "purple"),
  ];
}

/**
 * @type {(weights: number[], x: Scale, y: Scale, colour: string, more?: Attributes) =>
 *   SVGElement[]}
 */
function drawCurve(weights, x, y, colour, more) {
  const out = weights.findIndex((weight) => weight > TOP);
  /** @type {Point[]} */
  const points = weights
    .slice(0, out < 0 ? undefined : out)
    .map((weight, step) => [x(step), y(weight)]);
  if (out < 0) return [trace(points, colour, 2.5, more), dot(...points.at(-1), 4.5, colour)];
  const leaves = out - (weights[out] - TOP) / (weights[out] - weights[out - 1]);
  return [
    trace([...points, [x(leaves), y.stop]], colour, 2.5, more),
    ...arrow(x(leaves), y.stop - 2, x(leaves), y.stop - 15, "red"),
  ];
}

/** @type {Draw<Settings, Data>} */
function draw(settings, { firstWeight, lastRound }, width) {
  const [semi, full] = [false, true].map((rule) => history(settings, firstWeight, rule));
  const split = Math.max(0.34 * width, 140);
  const y = scale(0, TOP, 236, 66);
  const spots = scale(-0.5, 1.9, 30, split - 8);
  const x = scale(0, lastRound, split + 26, width - 10);
  const ticks = [0, 20, 40, 60];
  /** @type {(row: number, name: string, colour: string, more?: Attributes) => SVGElement[]} */
  const key = (row, name, colour, more) => [
    rule(x.stop - 134, row, x.stop - 114, row, colour, 2.5, more),
    label(x.stop - 108, row, name, "start", colour),
  ];
  return {
    height: y.start + 52,
    marks: [
      ...axes(scale(0, 1, 34, split - 14), y, [], ticks, "", ""),
      label(0, y.stop - 28, "TD’s two worths", "start", "muted"),
      ...drawSpots(semi.at(-1), settings, spots, y),
      ...axes(x, y, [0, lastRound / 2, lastRound], ticks, "steps", ""),
      label(x.start - 22, y.stop - 24, "weight", "start", "muted"),
      ...key(8, "semi-gradient TD", "blue"),
      ...key(25, "full gradient", "orange", DASHED),
      ...drawCurve(full, x, y, "orange", DASHED),
      ...drawCurve(semi, x, y, "blue"),
    ],
    words:
      `${count(settings.rounds, "step")} of size ${num(settings.size)}.\n` +
      `TD’s weight is ${fixed(semi.at(-1), 2)}.\n` +
      `The full gradient’s is ${fixed(full.at(-1), 2)}.`,
  };
}

export default explorer(draw, { play: { name: "rounds", every: 130 } });
