import { explorer } from "./lib/frame.mjs";
import { isExact } from "./lib/sums.mjs";
import {
  box,
  DASHED,
  dot,
  fixed,
  label,
  mark,
  num,
  range,
  rounded,
  rule,
  scale,
} from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{guess: number, shown: number}} Settings
 * @typedef {{measure: string, top: number, rows: Row[]}} Data
 * @typedef {{heading: string, name: string, mean: number, error: number, dots: number[]}} Row
 */

const [HEADING, ROW] = [24, 38];
/** @type {Record<string, [places: number, sign: string]>} */
const FORMATS = {
  "best score": [2, ""],
  "games won": [0, "%"],
  jitter: [1, ""],
  error: [2, ""],
  overlap: [0, "%"],
};

/** @type {(row: Row, y: number, x: Scale, colour: string) => SVGElement[]} */
function drawResult({ mean, error, dots }, y, x, colour) {
  const ends = [x(mean - error), x(mean + error)];
  return [
    box(x(0), y - 14, x(mean) - x(0), 28, colour, { opacity: 0.25, "data-mark": "mean" }),
    ...dots.map((value, index) =>
      dot(x(value), y - 11 + (22 * index) / dots.length, 2, colour, { opacity: 0.75 }),
    ),
    rule(ends[0], y, ends[1], y, "ink", 2),
    ...ends.map((end) => rule(end, y - 6, end, y + 6, "ink", 2)),
  ];
}

/** @type {Draw<Settings, Data, "Show the result">} */
function drawGuess({ guess, shown }, { measure, top, rows }, width) {
  const [places, sign] = FORMATS[measure];
  /** @param {number} value */
  const format = (value) => fixed(value, places) + sign;
  const x = scale(0, top, 94, width - 44);
  const guessed = rounded((guess * top) / 100);
  const yours = isExact(guessed, places) ? format(guessed) : num(guessed) + sign;
  const headings = [...new Set(rows.map((row) => row.heading))];
  /** @param {number} index */
  const middleOf = (index) =>
    HEADING * (headings.indexOf(rows[index].heading) + 1) + ROW * (index + 0.5);
  const last = rows.length - 1;
  const [handle, y, bottom] = [x(guessed), middleOf(last), middleOf(last) + ROW / 2];
  const intervals = width < 450 ? 2 : 4;
  const marks = range(intervals + 1).flatMap((index) => {
    const value = (top * index) / intervals;
    /** @param {number} row */
    const line = (row) =>
      rule(x(value), middleOf(row) - ROW / 2, x(value), middleOf(row) + ROW / 2);
    return [
      ...range(rows.length).map(line),
      label(x(value), bottom + 20, num(value), "middle", "muted"),
    ];
  });
  const axis = sign ? `${measure}, ${sign}` : measure;
  marks.push(label(x(top / 2), bottom + 38, axis, "middle", "muted"));
  rows.forEach((row, index) => {
    const [middle, isHidden] = [middleOf(index), index === last && !shown];
    const heading = label(0, middle - 29, row.heading, "start", "ink", { "font-weight": 700 });
    marks.push(
      ...(row.heading === rows[index - 1]?.heading ? [] : [heading]),
      label(0, middle, row.name, "start"),
      ...(isHidden ? [] : drawResult(row, middle, x, index === last ? "orange" : "muted")),
      label(width - 1, middle, isHidden ? "?" : format(row.mean), "end"),
    );
  });
  const outline = { stroke: shown ? "ink" : "orange", "stroke-width": shown ? 1 : 1.5, ...DASHED };
  marks.push(
    box(x(0), y - 14, handle - x(0), 28, "none", outline),
    shown
      ? mark("path", { d: `M${handle} ${y + 15}l6 10h-12z`, fill: "ink" })
      : dot(handle, y, 9, "orange", { "data-handle": "" }),
  );
  const { mean, error } = rows[last];
  const smallest = 10 ** -places;
  const spread = error < smallest / 2 ? `less than ${format(smallest)}` : format(error);
  return {
    height: bottom + 48,
    marks,
    words: shown
      ? `You guessed ${yours}. We measured ${format(mean)}, give or take ${spread}.`
      : `Your guess for the last bar is ${yours}. Drag it, then press Show the result.`,
    controls: {
      guess: { unit: top / 100, disabled: shown === 1 },
      "Show the result": { disabled: shown === 1 },
    },
    drag: shown
      ? undefined
      : () => (pixel) => ({ guess: Math.round((100 * x.invert(pixel)) / top) }),
  };
}

const reveal = { label: "Show the result", run: () => ({ shown: 1 }) };

export default explorer(drawGuess, { actions: [reveal] });
