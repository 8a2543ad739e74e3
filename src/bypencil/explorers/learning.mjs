import { explorer } from "./lib/frame.mjs";
import { drawRamp, errorOf, GROUP_SIZES } from "./lib/ramp.mjs";
import { axes, count, dot, fixed, scale, trace } from "./lib/svg.mjs";
import { learning, tiling } from "./lib/tiles.mjs";

/** @import { Draw } from "./lib/types.mjs" */
/** @import { Ramp } from "./lib/ramp.mjs" */
/** @import { Tiling, Walks } from "./lib/tiles.mjs" */

/**
 * @typedef {{games: number, group_size: number, size: number}} Settings
 * @typedef {Ramp & Walks} Data
 */

const MEASURE_EVERY = 10;

/**
 * @type {(data: Data, groups: Tiling, size: number, stopAt: number) => {worths: number[], curve:
 *   number[][]}}
 */
function learnFrom(data, groups, size, stopAt) {
  const curve = [];
  /** @type {number[]} */
  let shown = [];
  let game = 0;
  for (const worths of learning(data, groups, size)) {
    if (game === stopAt) shown = worths();
    if (game === stopAt || game % MEASURE_EVERY === 0) curve.push([game, errorOf(worths(), data)]);
    game++;
  }
  return { worths: shown, curve };
}

/** @type {Draw<Settings, Data>} */
function drawLearning({ games, group_size: groupSize, size }, data, width) {
  const groups = tiling(data.truth.length, groupSize);
  const { worths, curve } = learnFrom(data, groups, size, games);
  const error = errorOf(worths, data);
  const beside = width >= 560;
  const rampWidth = beside ? 0.58 * width : width;
  const tallest = Math.max(0.4, Math.ceil(5 * Math.max(...curve.map(([, error]) => error))) / 5);
  const x = scale(0, data.games, beside ? rampWidth + 44 : 38, width - 20);
  const y = beside ? scale(0, tallest, 230, 28) : scale(0, tallest, 370, 275);
  const soFar = curve.filter(([game]) => game <= games).map(([game, error]) => [x(game), y(error)]);
  return {
    height: y.start + 42,
    marks: [
      ...drawRamp(worths, data.truth, rampWidth, beside ? 230 : 205).marks,
      ...axes(x, y, [0, 1000, 2000], [0, tallest / 2, tallest], "games played", "error"),
      trace(soFar, "blue"),
      dot(x(games), y(error), 5, "blue"),
    ],
    words:
      `After ${count(games, "game")} with ${count(groups.tiles, "weight")}, ` +
      `the error is ${fixed(error, 4)}.`,
    controls: { group_size: { notches: GROUP_SIZES } },
    drag: (pressX, pressY) =>
      pressX >= x.start - 10 && pressY >= y.stop && ((pixel) => ({ games: x.invert(pixel) })),
  };
}

export default explorer(drawLearning, { play: { name: "games", every: 40, by: 8 } });
