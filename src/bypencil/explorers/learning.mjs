import { explorer } from "./lib/frame.mjs";
import { drawRamp, errorOf } from "./lib/ramp.mjs";
import { axes, count, dot, fixed, scale, trace } from "./lib/svg.mjs";

const MEASURE_EVERY = 10;

// Semi-gradient TD with dilute 1, as in walk/learning.py, over the games that Python drew.
function learnFrom(data, groupSize, size, stopAt) {
  const { spots, ends, payouts, truth } = data;
  const weights = new Float64Array(Math.ceil(truth.length / groupSize));
  const groupAt = (move) => Math.floor((spots[move] - 1) / groupSize);
  const curve = [];
  let shown;
  for (let game = 0, move = 0; game <= ends.length; game++) {
    if (game === stopAt) shown = weights.slice();
    if (game === stopAt || game % MEASURE_EVERY === 0) {
      curve.push([game, errorOf(weights, groupSize, data)]);
    }
    for (; move < ends[game]; move++) {
      const target = move + 1 === ends[game] ? payouts[game] : weights[groupAt(move + 1)];
      weights[groupAt(move)] += size * (target - weights[groupAt(move)]);
    }
  }
  return { weights: shown, curve };
}

function drawLearning({ games, group_size: groupSize, size }, data, width) {
  const { weights, curve } = learnFrom(data, groupSize, size, games);
  const error = errorOf(weights, groupSize, data);
  const beside = width >= 560;
  const rampWidth = beside ? 0.58 * width : width;
  const tallest = Math.max(0.4, Math.ceil(5 * Math.max(...curve.map(([, at]) => at))) / 5);
  const x = scale(0, data.ends.length, beside ? rampWidth + 44 : 38, width - 20);
  const y = beside ? scale(0, tallest, 230, 28) : scale(0, tallest, 370, 275);
  const points = (stretch) => stretch.map(([game, at]) => [x(game), y(at)]);
  return {
    height: y.start + 42,
    marks: [
      ...drawRamp(weights, groupSize, data.truth, rampWidth, beside ? 230 : 205).marks,
      ...axes(x, y, [0, 1000, 2000], [0, tallest / 2, tallest], "games played", "error"),
      trace(points(curve), "faint", 1.5),
      trace(points(curve.filter(([game]) => game <= games)), "orange"),
      dot(x(games), y(error), 5, "orange"),
    ],
    words:
      `After ${count(games, "game")} with ${count(weights.length, "weight")}, ` +
      `the error is ${fixed(error, 4)}.`,
    drag: (pressX, pressY) =>
      pressX >= x.start - 10 && pressY >= y.stop && ((pixel) => ({ games: x.invert(pixel) })),
  };
}

export default explorer(drawLearning, { play: { name: "games", every: 40, by: 8 } });
