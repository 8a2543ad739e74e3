import { explorer } from "./lib/frame.mjs";
import { drawReplay, scoreOf, unpacked } from "./lib/replay.mjs";
import { lineSpan, nearest, num } from "./lib/svg.mjs";

/** @import { Draw, Scene } from "./lib/types.mjs" */
/** @import { Recording } from "./lib/replay.mjs" */

/**
 * @typedef {{game: number, tick: number, window: number}} Settings
 * @typedef {{scene: Scene, games: Game[], total: number}} Data
 * @typedef {Recording & {number: number, first: number, length: number}} Game
 */

/** @type {Draw<Settings, Data>} */
function drawGame(state, { scene, games, total }, width, tallest) {
  const stops = games.map(({ number }) => number);
  const { number, first, length, ...game } = games[nearest(stops, state.game)];
  const [moments, decisions] = [game.moments, game.decisions].map(unpacked);
  const tick = Math.min(state.tick, moments.length - 1);
  const stop = tick + state.window;
  const targets = stop <= length ? decisions.slice(tick, stop) : [];
  const sampled = games.length < total;
  const lines = [
    `Game ${num(number)}, tick ${num(tick)} is line ${num(first + tick)}. ` +
      `Score ${scoreOf(moments[tick])}.`,
    targets.length
      ? `Its answer is ${lineSpan(first + tick, state.window)}.`
      : "No window starts here: it would run past the game’s end.",
    sampled && `This is a sample: ${num(games.length)} of the diary’s ${num(total)} games.`,
    moments.length < length && `Only this game’s first ${num(moments.length)} ticks are shown.`,
  ];
  return {
    ...drawReplay(scene, moments[tick], targets, width, tallest),
    words: lines.filter(Boolean).join("\n"),
    controls: { game: sampled ? { stops } : {}, tick: { max: moments.length - 1 } },
  };
}

export default explorer(drawGame, { play: { name: "tick", every: 100 } });
