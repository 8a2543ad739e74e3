// The Push-T table, with a row of envelopes beside or beneath it.
import { box, clamp, DASHED, dot, label, mark, trace } from "./svg.mjs";

const unpackedRows = new WeakMap();

/** The rows that table.py's `packed` was given. */
export function unpacked(columns) {
  if (!unpackedRows.has(columns)) {
    let row = columns.map(() => 0);
    const rows = columns[0].map((_, at) => {
      row = row.map((value, column) => value + columns[column][at]);
      return row;
    });
    unpackedRows.set(columns, rows);
  }
  return unpackedRows.get(columns);
}

export const poseOf = (moment) => [moment[2], moment[3], moment[4] / 100];

export const scoreOf = (moment) => (moment[5] / 100).toFixed(2);

function drawEnvelopes(total, opened, left, top, room, across) {
  const pitch = room / across;
  const wide = pitch - 5;
  return Array.from({ length: total }, (_, at) => {
    const [x, y] = [left + pitch * (at % across), top + 30 * Math.floor(at / across)];
    const flap = [
      [x, y],
      [x + wide / 2, y + (at < opened ? -8 : 9)],
      [x + wide, y],
    ];
    const colour = at < opened ? "muted" : "orange";
    return mark(
      "g",
      { "data-mark": at < opened ? "opened" : "sealed" },
      box(x, y, wide, 18, at < opened ? "wash" : "none", { stroke: colour }),
      trace(flap, colour, 1),
    );
  });
}

const SOLID = { fill: "faint", stroke: "ink", "data-mark": "block" };

/** The T at a pose, with `unit` pixels to a table unit. */
export const drawBlock = (shapes, [x, y, twist], unit, look = SOLID) =>
  mark("polygon", {
    points: shapes.outline.join(" "),
    transform: `scale(${unit}) translate(${x} ${y}) rotate(${(twist * 180) / Math.PI})`,
    "stroke-width": unit < 0.5 ? 1 : 1.5,
    "vector-effect": "non-scaling-stroke",
    ...look,
  });

/** The table, the T, the goal and the hand, in a square `side` pixels wide. */
export function drawBoard(shapes, moment, side) {
  const unit = side / shapes.side;
  return [
    box(0, 0, side, side, "wash", { rx: 4 }),
    drawBlock(shapes, poseOf(moment), unit),
    drawBlock(shapes, shapes.goal, unit, { fill: "none", stroke: "green", ...DASHED }),
    dot(moment[0] * unit, moment[1] * unit, shapes.handRadius * unit, "blue", {
      "data-mark": "hand",
    }),
  ];
}

/** `targets` are a window's points, of which the first `opened` have been used. */
export function drawTargets(targets, opened, unit) {
  const points = targets.map(([x, y]) => [x * unit, y * unit]);
  return [
    trace(points, "orange", 1),
    ...points.map((point, index) =>
      dot(...point, unit < 0.5 ? 2 : 3, index < opened ? "paper" : "orange", {
        stroke: "orange",
        "data-mark": "target",
      }),
    ),
  ];
}

export function drawTable(shapes, moment, targets, opened, width, tallest = 560) {
  const beside = width >= 500;
  const side = beside ? clamp(tallest, 320, width - 170) : width;
  const [left, top] = beside ? [side + 20, 12] : [1, side + 18];
  const room = beside ? Math.min(width - left, 280) : width - left;
  const centred = { transform: `translate(${(width - left - room) / 2} 0)` };
  const across = beside ? (room < 260 ? 4 : 8) : targets.length > 16 ? 16 : 8;
  return {
    height: beside ? side : top + 114,
    marks: [
      mark(
        "g",
        centred,
        ...drawBoard(shapes, moment, side),
        ...drawTargets(targets, opened, side / shapes.side),
        label(left, top, `score ${scoreOf(moment)}`, "start"),
        box(left, top + 12, room - 1, 10, "wash"),
        box(left, top + 12, ((room - 1) * moment[5]) / 100, 10, "green"),
        label(left, top + 42, targets.length ? "envelopes" : "no window", "start"),
        ...drawEnvelopes(targets.length, opened, left, top + 62, room, across),
      ),
    ],
  };
}
