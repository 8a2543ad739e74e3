import { arrow } from "./lib/arrow.mjs";
import { explorer } from "./lib/frame.mjs";
import { axes, box, count, fixed, label, mark, nearest, scale, trace } from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{group_size: number, window: number, cross_seams: boolean}} Settings
 * @typedef {{sizes: number[], windows: number[], dots: number[][], runs: Run[][][]}} Data
 * @typedef {{stairs: number[], error: number}} Run
 */

const [FLOOR, BAR] = [322, 36];

/**
 * One path, since hundreds of circles would not redraw within a frame.
 * @type {(dots: number[][], x: Scale, y: Scale) => SVGElement}
 */
function drawDots(dots, x, y) {
  const d = dots.map(([spot, paid]) => `M${x(spot)},${y(paid)}h0`).join("");
  const pen = { stroke: "muted", "stroke-width": 3.6, "stroke-linecap": "round" };
  return mark("path", { d, ...pen, opacity: 0.55 });
}

/**
 * @type {(runs: Run[], windows: number[], chosen: number, most: number, x: Scale) => SVGElement[]}
 */
function drawErrors(runs, windows, chosen, most, x) {
  const wide = (x.stop - x.start) / runs.length;
  return runs.flatMap(({ error }, column) => {
    const middle = x.start + (column + 0.5) * wide;
    const tall = BAR * Math.min(error / most, 1);
    const isChosen = column === chosen;
    return [
      box(middle - wide / 3, FLOOR - tall, (2 * wide) / 3, tall, isChosen ? "red" : "faint"),
      ...(error > most ? arrow(middle, FLOOR - BAR / 3, middle, FLOOR - BAR + 3, "ink") : []),
      label(middle, FLOOR + 12, windows[column], "middle", isChosen ? "ink" : "muted"),
      ...(isChosen ? [label(middle, FLOOR - tall - 9, fixed(error, 0))] : []),
    ];
  });
}

/** @type {Draw<Settings, Data>} */
function draw(settings, { sizes, windows, dots, runs }, width) {
  const [row, column] = [nearest(sizes, settings.group_size), nearest(windows, settings.window)];
  const sameSize = runs[Number(settings.cross_seams)][row];
  const { stairs, error } = sameSize[column];
  const [size, spots] = [sizes[row], sizes.at(-1)];
  // One scale for every setting, so that a larger error never gets a shorter bar.
  const most = Math.max(1, ...runs[0].flat().map((run) => run.error));

  const lowest = Math.min(...stairs, ...dots.map(([, paid]) => paid));
  let depth = 250;
  while (-depth > lowest) depth *= 2;
  const x = scale(0, spots, 60, width - 16);
  const y = scale(-depth, 0, 204, 28);
  const corners = stairs.flatMap((worth, group) =>
    [group, group + 1].map((to) => [x(to * size), y(worth)]),
  );
  return {
    height: FLOOR + 24,
    marks: [
      ...axes(x, y, [0, spots / 2, spots], [0, -depth / 2, -depth], "state", "value"),
      drawDots(dots, x, y),
      trace(corners, "blue", size < 5 ? 1 : 2.5),
      label(x.start - 34, 258, "error, for each window length", "start", "muted"),
      ...drawErrors(sameSize, windows, column, most, x),
    ],
    words:
      `With ${count(stairs.length, "weight")} and windows of ${windows[column]}, the error is ` +
      `${fixed(error, 0)} time steps.`,
    controls: { group_size: { stops: sizes }, window: { stops: windows } },
  };
}

export default explorer(draw);
