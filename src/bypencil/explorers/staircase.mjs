import { explorer } from "./lib/frame.mjs";
import { drawRamp, errorOf, GROUP_SIZES } from "./lib/ramp.mjs";
import { box, count, dot, fixed, label, range, rule } from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */
/** @import { Ramp } from "./lib/ramp.mjs" */

/**
 * @typedef {{group_size: number, spot: number}} Settings
 * @typedef {Ramp} Data
 */

/** @type {(size: number, data: Data) => number[]} */
function bestWeights(size, { truth, shares }) {
  return range(Math.ceil(truth.length / size)).map((group) => {
    let total = 0;
    let visits = 0;
    for (let index = group * size; index < Math.min((group + 1) * size, truth.length); index++) {
      total += shares[index] * truth[index];
      visits += shares[index];
    }
    return total / visits;
  });
}

/** @type {(groups: number, group: number, x: Scale, top: number) => SVGElement[]} */
function drawFeature(groups, group, x, top) {
  const wide = (x.stop - x.start) / groups;
  if (wide < 12) {
    const row = `${count(group, "zero")}, a 1, ${count(groups - group - 1, "zero")}`;
    return [
      box(x.start, top, x.stop - x.start, 24, "wash"),
      label((x.start + x.stop) / 2, top + 12, row),
    ];
  }
  return range(groups).flatMap((index) => [
    box(x.start + index * wide, top, wide - 1, 24, index === group ? "purple" : "wash"),
    label(
      x.start + (index + 0.5) * wide,
      top + 12,
      +(index === group),
      "middle",
      index === group ? "paper" : "ink",
    ),
  ]);
}

/** @type {Draw<Settings, Data>} */
function draw({ group_size: size, spot }, data, width) {
  const weights = bestWeights(size, data);
  const worths = data.truth.map((_, index) => weights[Math.floor(index / size)]);
  const group = Math.floor((spot - 1) / size);
  const [guess, truth] = [weights[group], data.truth[spot - 1]];
  const { x, y, marks } = drawRamp(worths, data.truth, width, 220);
  const from = x(group * size + 0.5);
  const to = x(Math.min((group + 1) * size, data.truth.length) + 0.5);
  return {
    height: 302,
    marks: [
      box(from, y.stop, to - from, y.start - y.stop, "wash"),
      ...marks,
      rule(x(spot), y(guess), x(spot), y(truth), "ink", 1.5),
      dot(x(spot), y(truth), 3.5, "muted"),
      dot(x(spot), y(guess), 5, "blue"),
      label(4, 263, `feature of spot ${spot}`, "start", "purple"),
      ...drawFeature(weights.length, group, x, 275),
    ],
    words:
      `${count(weights.length, "weight")}, error ${fixed(errorOf(worths, data), 4)}.\n` +
      `Spot ${spot} is in group ${group}. The staircase says ${fixed(guess, 3)}; ` +
      `the truth is ${fixed(truth, 3)}.`,
    controls: { group_size: { notches: GROUP_SIZES } },
    drag: () => (pixel) => ({ spot: Math.round(x.invert(pixel)) }),
  };
}

export default explorer(draw);
