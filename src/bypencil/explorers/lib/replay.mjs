// A moment of a recorded game: the table, with a row of envelopes beside or beneath it.
import { box, clamp, label, mark, range } from "./svg.mjs";
import { dotRadius, drawEnvelope, drawTable, drawTargets } from "./table.mjs";

/** @import { Scene } from "./types.mjs" */

/** @typedef {{moments: number[][], decisions: number[][]}} Recording */

const unpackedRows = new WeakMap();

/**
 * The rows that replay.py's `packed` was given.
 * @type {(columns: number[][]) => number[][]}
 */
export function unpacked(columns) {
  if (!unpackedRows.has(columns)) {
    let row = columns.map(() => 0);
    const rows = columns[0].map((_, index) => {
      row = row.map((value, column) => value + columns[column][index]);
      return row;
    });
    unpackedRows.set(columns, rows);
  }
  return unpackedRows.get(columns);
}

/**
 * A moment holds its twist and its score in hundredths.
 * @param {number[]} moment
 */
export const situationOf = (moment) => [...moment.slice(0, 4), moment[4] / 100];

/** @param {number[]} moment */
export const scoreOf = (moment) => (moment[5] / 100).toFixed(2);

/**
 * The moment with the highest score, up to this tick.
 * @type {(moments: number[][], tick: number) => number[]}
 */
export const bestBy = (moments, tick) =>
  moments.slice(0, tick + 1).reduce((best, moment) => (moment[5] > best[5] ? moment : best));

/**
 * @type {(total: number, left: number, top: number, room: number, across: number) => SVGElement[]}
 */
function drawEnvelopes(total, left, top, room, across) {
  const pitch = room / across;
  return range(total).map((index) => {
    const [x, y] = [left + pitch * (index % across), top + 30 * Math.floor(index / across)];
    return drawEnvelope(x, y, pitch - 5, 18, false);
  });
}

/**
 * @type {(scene: Scene, moment: number[], targets: number[][], width: number, tallest?: number) =>
 *   {height: number, marks: SVGElement[]}}
 */
export function drawReplay(scene, moment, targets, width, tallest = 560) {
  const beside = width >= 500;
  const side = beside ? clamp(tallest, 240, width - 170) : clamp(tallest - 132, 200, width);
  const [left, top] = beside ? [side + 20, 12] : [1, side + 18];
  const room = beside ? Math.min(width - left, 280) : width - left;
  const centred = { transform: `translate(${(width - left - room) / 2} 0)` };
  const table = drawTable(
    scene,
    situationOf(moment),
    side,
    ...drawTargets(targets, 0, dotRadius(scene, side)),
  );
  const across = beside ? (room < 260 ? 4 : 8) : targets.length > 16 ? 16 : 8;
  return {
    height: beside ? side : top + 114,
    marks: [
      mark(
        "g",
        centred,
        mark("g", { transform: `translate(${beside ? 0 : (width - side) / 2} 0)` }, table),
        label(left, top, `score ${scoreOf(moment)}`, "start"),
        box(left, top + 12, room - 1, 10, "wash"),
        box(left, top + 12, ((room - 1) * moment[5]) / 100, 10, "green"),
        label(left, top + 42, targets.length ? "envelopes" : "no window", "start"),
        ...drawEnvelopes(targets.length, left, top + 62, room, across),
      ),
    ],
  };
}
