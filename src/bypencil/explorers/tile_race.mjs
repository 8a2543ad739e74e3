import { explorer } from "./lib/frame.mjs";
import { errorOf, rampAndStairs } from "./lib/ramp.mjs";
import { equals } from "./lib/sums.mjs";
import { box, count, fixed, label, num, rounded, rule, scale } from "./lib/svg.mjs";
import { learning, tiling } from "./lib/tiles.mjs";

/** @import { Draw } from "./lib/types.mjs" */
/** @import { Ramp } from "./lib/ramp.mjs" */
/** @import { Walks } from "./lib/tiles.mjs" */

/**
 * @typedef {{games: number, width: number, layers: number, size: number}} Settings
 * @typedef {Ramp & Walks} Data
 * @typedef {{name: string, worths: number[], weights: number, error: number}} Learner
 */

/**
 * @type {(games: number, data: Data, tileWidth: number, layers: number, size: number) =>
 *   Omit<Learner, "name">}
 */
function after(games, data, tileWidth, layers, size) {
  const tiles = tiling(data.truth.length, tileWidth, layers);
  const run = learning(data, tiles, size / layers);
  for (let game = 0; game < games; game++) run.next();
  const worths = run.next().value();
  return { worths, weights: tiles.tiles, error: errorOf(worths, data) };
}

/**
 * @type {(learner: Learner, truth: number[], bounds: number[], isAhead: boolean) => SVGElement[]}
 */
function drawLearner({ name, worths, weights, error }, truth, [left, top, wide, tall], isAhead) {
  const x = scale(0.5, truth.length + 0.5, left + 8, left + wide - 8);
  const y = scale(-1.1, 1.1, top + tall, top + (tall > 150 ? 40 : 6));
  const reading = `error ${fixed(error, 3)}`;
  const bold = { "font-weight": 700 };
  return [
    box(left, top, wide, tall, "wash", { rx: 6, stroke: isAhead ? "ink" : "none" }),
    rule(x.start, y(0), x.stop, y(0)),
    ...rampAndStairs(worths, truth, x, y),
    label(x.start, top + 14, name, "start", "ink", bold),
    label(x.start, top + 31, count(weights, "weight"), "start", "muted"),
    label(x.stop, top + tall - 14, reading, "end", "ink", isAhead ? bold : {}),
  ];
}

/** @type {Draw<Settings, Data>} */
function draw({ games, width: tileWidth, layers, size }, data, width) {
  const narrow = Math.round(tileWidth / layers);
  const tiled = `${count(layers, "tiling")} of width ${tileWidth}`;
  const learners = [
    { name: `groups of ${tileWidth}`, ...after(games, data, tileWidth, 1, size) },
    { name: `groups of ${narrow}`, ...after(games, data, narrow, 1, size) },
    { name: tiled, ...after(games, data, tileWidth, layers, size) },
  ];
  const beside = width >= 560;
  const wide = (width - 22) / 3;
  /** @param {number} index */
  const place = (index) =>
    beside ? [1 + index * (wide + 10), 1, wide, 240] : [1, 1 + 126 * index, width - 2, 118];
  /** @param {Learner} one */
  const isAhead = (one) => learners.every((other) => other === one || one.error < other.error);
  const errors = learners.map(({ error }) => fixed(error, 3));
  return {
    height: beside ? 242 : 372,
    marks: learners.flatMap((one, index) =>
      drawLearner(one, data.truth, place(index), isAhead(one)),
    ),
    words:
      `After ${count(games, "game")}, the errors are ${errors[0]}, ${errors[1]} and ${errors[2]}.` +
      `\nThe tiles use a step size of ${num(size)} / ${layers} ${equals(rounded(size) / layers, 5)}.`,
  };
}

export default explorer(draw, { play: { name: "games", every: 90 } });
