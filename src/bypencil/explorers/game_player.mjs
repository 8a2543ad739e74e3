import { explorer } from "./lib/frame.mjs";
import { num } from "./lib/svg.mjs";
import { drawTable, scoreOf } from "./lib/table.mjs";

function drawGame(state, { shapes, ends, moments, decisions }, width) {
  const game = Math.min(state.game, ends.length);
  const [first, end] = [ends[game - 2] ?? 0, ends[game - 1]];
  const line = Math.min(first + state.tick, end - 1);
  const stop = line + state.window;
  const targets = stop <= end ? decisions.slice(line, stop) : [];
  const answer = targets.length
    ? `Its answer is lines ${num(line)} to ${num(stop - 1)}.`
    : "No window starts here: it would cross the seam.";
  return {
    ...drawTable(shapes, moments[line], targets, 0, width),
    words:
      `Game ${game}, tick ${line - first} is line ${num(line)}. ` +
      `Score ${scoreOf(moments[line])}.\n${answer}`,
    controls: { game: { max: ends.length }, tick: { max: end - first - 1 } },
  };
}

export default explorer(drawGame, { play: { name: "tick", every: 100 } });
