import { explorer } from "./lib/frame.mjs";
import { bestBy, scoreOf, situationOf, unpacked } from "./lib/replay.mjs";
import { box, clamp, label, mark, range, trace } from "./lib/svg.mjs";
import { dotRadius, drawTable, drawTargets } from "./lib/table.mjs";

/** @import { Attributes, Draw, Scene } from "./lib/types.mjs" */
/** @import { Recording } from "./lib/replay.mjs" */

/**
 * @typedef {{start: number, tick: number}} Settings
 * @typedef {{scene: Scene, sides: {name: string, games: Game[]}[], played: number}} Data
 * @typedef {Recording & {thinking: number, opened: number}} Game
 * @typedef {ReturnType<typeof stateOf>} State
 */

const TRAIL = 30; // ticks of path left behind the hand
const BELOW = 106; // the height of all but the tables
const CELLS = 40; // the most that fit in a row of envelopes

/**
 * How one game stands at a tick. A game that has ended stays as it was left.
 * @param {Game} game
 * @param {number} wanted
 */
function stateOf(game, wanted) {
  const [moments, decisions] = [game.moments, game.decisions].map(unpacked);
  const tick = Math.min(wanted, decisions.length);
  const phase = tick % (game.thinking + game.opened);
  const isOver = tick === decisions.length;
  const isWon = isOver && moments[tick][5] === 100;
  const envelope = phase - game.thinking;
  const playing = envelope < 0 ? "thinking…" : `envelope ${envelope + 1}`;
  const doing = isWon ? `won at tick ${tick}` : isOver ? "out of time" : playing;
  const best = bestBy(moments, tick);
  return { ...game, best, moments, decisions, tick, phase, envelope, isOver, isWon, doing };
}

// One round of play: a cell for each tick of thinking, then one for each envelope.
/** @type {(state: State, top: number, side: number) => SVGElement[]} */
function drawRound({ thinking, opened, phase, isOver }, top, side) {
  const cells = Math.min(thinking + opened, CELLS);
  const pitch = Math.min(side / cells, 15);
  return range(cells).map((index) => {
    const colour = index < thinking ? "muted" : "orange";
    const fill = index === phase && !isOver ? colour : "none";
    return box(index * pitch + 0.5, top, 0.75 * pitch, 11, fill, { stroke: colour });
  });
}

/**
 * @type {(name: string, moment: number[], y: number, side: number, more?: Attributes) =>
 *   SVGElement[]}
 */
const drawScore = (name, moment, y, side, more) => [
  label(0, y, name, "start"),
  label(70, y, scoreOf(moment), "end"),
  box(76, y - 5, side - 76, 10, "wash"),
  box(76, y - 5, ((side - 76) * moment[5]) / 100, 10, "green", more),
];

/** @type {(name: string, game: State, scene: Scene, side: number) => SVGElement[]} */
function drawSide(name, game, scene, side) {
  const { moments, decisions, tick, envelope, opened, isOver, isWon } = game;
  /** @param {number[][]} rows */
  const behind = (rows) => rows.slice(Math.max(tick - TRAIL, 0), tick + 1);
  const sealed = envelope < 0 || isOver ? [] : decisions.slice(tick, tick - envelope + opened);
  const onTop = [
    trace(behind(decisions), "orange", 1.5, { opacity: 0.8 }),
    trace(behind(moments), "blue", 1, { opacity: 0.6 }),
    ...drawTargets(sealed, 0, dotRadius(scene, side)),
  ];
  const board = drawTable(scene, situationOf(moments[tick]), side, ...onTop);
  return [
    label(0, 10, name, "start", "ink", { "font-weight": 700 }),
    mark("g", { transform: "translate(0 24)" }, board),
    ...drawRound(game, side + 32, side),
    label(0, side + 56, game.doing, "start", isWon ? "green" : "muted"),
    ...drawScore("score", moments[tick], side + 76, side, { opacity: 0.45 }),
    ...drawScore("best", game.best, side + 94, side),
  ];
}

/** @type {Draw<Settings, Data>} */
function drawBoth({ start, tick }, { scene, sides, played }, width, tallest) {
  const side = clamp(tallest - BELOW, 130, (width - 12) / 2);
  const left = width / 2 - side - 6;
  const games = sides.map((each) => stateOf(each.games[start - 1], tick));
  /** @param {State} state */
  const summary = ({ best, isOver, doing }) =>
    `best score ${scoreOf(best)}${isOver ? `, ${doing}` : " so far"}`;
  const shown = sides[0].games.length;
  return {
    height: side + BELOW,
    marks: games.map((game, column) =>
      mark(
        "g",
        { transform: `translate(${left + column * (side + 12)} 0)` },
        ...drawSide(sides[column].name, game, scene, side),
      ),
    ),
    words:
      `Left: ${summary(games[0])}. Right: ${summary(games[1])}.` +
      (shown < played ? `\nOf ${played} starts, we show the ${shown} most typical.` : ""),
    controls: { tick: { max: Math.max(...games.map(({ decisions }) => decisions.length)) } },
  };
}

export default explorer(drawBoth, { play: { name: "tick", every: 100 } });
