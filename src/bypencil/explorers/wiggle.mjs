import { explorer } from "./lib/frame.mjs";
import { equals, trimmed } from "./lib/sums.mjs";
import {
  box,
  clamp,
  dot,
  label,
  num,
  range,
  rounded,
  rule,
  scale,
  term,
  trace,
} from "./lib/svg.mjs";

/** @import { Draw } from "./lib/types.mjs" */

/**
 * @typedef {{weight: number, wiggle: number}} Settings
 * @typedef {{weights: number[], reward: number, dilute: number, reach: number}} Data
 */

const ROLES = ["left", "neither", "landed"];

/**
 * @type {(data: Data, weight: number, wiggle: number) => {worth: number, target: number, miss:
 *   number}}
 */
function wiggled({ weights, reward, dilute }, weight, wiggle) {
  const [worth, , landed] = weights.map((old, index) => old + (index === weight ? wiggle : 0));
  const target = reward + dilute * landed;
  return { worth, target, miss: (target - worth) ** 2 };
}

/** @type {(data: Data, weight: number, wiggle: number) => string} */
function describe(data, weight, wiggle) {
  const exact = wiggled(data, weight, wiggle);
  const [worth, target] = [exact.worth, exact.target].map((value) => rounded(value));
  // The tinier the wiggle, the more places it takes to see what it did.
  const places = clamp(4 - Math.floor(Math.log10(Math.abs(wiggle))), 4, 12);
  const [before, after] = [wiggled(data, 0, 0), exact].map(({ miss }) => rounded(miss, places));
  const change = `${trimmed(after, places)} − ${num(before)}`;
  return [
    `how wrong = ${num(target)} − ${term(worth)} ${equals(target - worth)}`,
    `squared miss ${equals(exact.miss, places)}`,
    wiggle
      ? `slope = (${change}) / ${term(wiggle)} ${equals(rounded(after - before, places) / wiggle, 2)}`
      : "A slope needs a wiggle, however small.",
  ].join("\n");
}

/** @type {Draw<Settings, Data>} */
function draw({ weight, wiggle }, data, width) {
  const { reach } = data;
  const wide = (width - 34) / ROLES.length;
  const y = scale(0, 320, 215, 62);
  const xs = ROLES.map((_, panel) =>
    scale(-reach, reach, 46 + panel * wide, 22 + (panel + 1) * wide),
  );
  /** @type {(index: number, by: number) => [number, number]} */
  const point = (panel, by) => [xs[panel](by), y(wiggled(data, panel, by).miss)];
  const panels = xs.flatMap((x, panel) => [
    label(x(0), 32, `weight ${panel}`, "middle", "blue", { "font-weight": 700 }),
    label(x(0), 48, ROLES[panel], "middle", "muted"),
    ...[0, 100, 200, 300].map((tick) => rule(x.start, y(tick), x.stop, y(tick), "faint", 0.6)),
    ...[-reach, 0, reach].map((tick) => label(x(tick), y.start + 13, num(tick), "middle", "muted")),
    trace(
      range(21).map((step) => point(panel, reach * (step / 10 - 1))),
      "orange",
      2.5,
    ),
    dot(...point(panel, 0), 4, "paper", { stroke: "orange", "stroke-width": 2 }),
  ]);
  const [from, to] = [point(weight, 0), point(weight, wiggle)];
  return {
    height: y.start + 42,
    marks: [
      box(xs[weight].start - 11, 20, wide - 2, y.start + 3, "wash", { rx: 6 }),
      label(0, 8, "squared miss", "start", "orange"),
      ...[0, 100, 200, 300].map((tick) => label(28, y(tick), tick, "end", "muted")),
      label(xs[1](0), y.start + 33, "wiggle", "middle", "muted"),
      rule(...from, to[0], from[1], "blue", 2.5),
      rule(to[0], from[1], ...to, "ink", 1.5),
      ...panels,
      dot(...to, 6, "orange"),
    ],
    words: describe(data, weight, rounded(wiggle)),
    drag(pressX) {
      const panel = xs.findIndex((x) => pressX < x.stop + 12);
      /** @param {number} pixel */
      const by = (pixel) => Math.round(10 * xs[panel].invert(pixel)) / 10;
      return panel >= 0 && ((pixel) => ({ weight: panel, wiggle: by(pixel) }));
    },
  };
}

export default explorer(draw);
