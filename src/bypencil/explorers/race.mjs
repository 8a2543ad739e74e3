import { explorer } from "./lib/frame.mjs";
import { box, count, dot, label, range, rule, scale } from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{thinking: number, window: number, tick: number}} Settings
 * @typedef {{moves: number}} Data
 */

/**
 * The ticks on which a player moves.
 * @type {(moves: number, thinking: number, length: number) => number[]}
 */
const movingTicks = (moves, thinking, length) =>
  range(moves).map((move) => move + thinking * (Math.floor(move / length) + 1));

/**
 * @type {(top: number, length: number, ticks: number[], tick: number, time: Scale, width: number)
 *   => SVGElement[]}
 */
function drawLane(top, length, ticks, tick, time, width) {
  const end = ticks.at(-1) + 1;
  const made = ticks.filter((when) => when < tick).length;
  const place = scale(0, ticks.length, 11, width - 13);
  const doing = tick >= end ? `done at tick ${end}` : ticks.includes(tick) ? "moving" : "thinking…";
  const colour = tick >= end ? "green" : ticks.includes(tick) ? "orange" : "muted";
  const planned = ticks.includes(tick) ? (Math.floor(made / length) + 1) * length : 0;
  return [
    label(0, top, `${count(length, "move")} per plan`, "start", "ink", { "font-weight": 700 }),
    label(width - 1, top, doing, "end", colour),
    ...range(ticks.length).map((move) =>
      made < move && move <= planned
        ? dot(place(move), top + 28, 3.5, "orange")
        : dot(place(move), top + 28, 2, "faint"),
    ),
    dot(place(ticks.length), top + 28, 11, "none", { stroke: "green", "stroke-width": 2 }),
    dot(place(made), top + 28, 9, "blue", { "data-mark": "hand" }),
    box(time(0), top + 50, time(end) - time(0), 14, "faint"),
    ...ticks.map((when) => box(time(when), top + 50, 0.85 * (time(1) - time(0)), 14, "orange")),
    rule(time(tick), top + 45, time(tick), top + 69, "ink", 2),
  ];
}

/** @type {Draw<Settings, Data>} */
function drawRace({ thinking, window: length, tick: wanted }, { moves }, width) {
  const [short, long] = [1, length].map((each) => movingTicks(moves, thinking, each));
  const last = short.at(-1) + 1;
  const tick = Math.min(wanted, last);
  const time = scale(0, last, 1, width - 1);
  return {
    height: 210,
    marks: [
      ...drawLane(12, 1, short, tick, time, width),
      ...drawLane(108, length, long, tick, time, width),
      box(0, 193, 12, 12, "faint"),
      label(17, 199, "a tick of thinking", "start", "muted"),
      box(145, 193, 12, 12, "orange"),
      label(162, 199, "a tick of moving", "start", "muted"),
    ],
    words:
      `The upper robot makes ${moves} plans, and needs ${last} ticks. ` +
      `The lower one makes ${Math.ceil(moves / length)}, and needs ${long.at(-1) + 1}.`,
    controls: { tick: { max: last } },
  };
}

export default explorer(drawRace, { play: { name: "tick", every: 130, auto: true } });
