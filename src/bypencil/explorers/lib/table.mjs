// The Push-T table, with a row of envelopes beside or beneath it.
import { box, clamp, DASHED, dot, label, mark, trace } from "./svg.mjs";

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

/** `targets` are the window's points, of which the first `opened` have been used. */
export function drawTable(shapes, moment, targets, opened, width, tallest = 560) {
  const beside = width >= 500;
  const side = beside ? clamp(tallest, 320, width - 170) : width;
  const unit = side / shapes.side;
  const at = ([x, y]) => [x * unit, y * unit];
  const block = ([x, y, twist], look) =>
    mark("polygon", {
      points: shapes.outline.join(" "),
      transform: `scale(${unit}) translate(${x} ${y}) rotate(${(twist * 180) / Math.PI})`,
      "stroke-width": 2,
      ...look,
    });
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
        box(0, 0, side, side, "wash", { rx: 4 }),
        block(moment.slice(2), { fill: "faint", stroke: "ink", "data-mark": "block" }),
        block(shapes.goal, { fill: "none", stroke: "green", ...DASHED }),
        dot(...at(moment), shapes.handRadius * unit, "blue", { "data-mark": "hand" }),
        trace(targets.map(at), "orange", 1),
        ...targets.map((point, index) =>
          dot(...at(point), 3, index < opened ? "paper" : "orange", {
            stroke: "orange",
            "data-mark": "target",
          }),
        ),
        label(left, top, `score ${scoreOf(moment)}`, "start"),
        box(left, top + 12, room - 1, 10, "wash"),
        box(left, top + 12, ((room - 1) * moment[5]) / 100, 10, "green"),
        label(left, top + 42, targets.length ? "envelopes" : "no window", "start"),
        ...drawEnvelopes(targets.length, opened, left, top + 62, room, across),
      ),
    ],
  };
}
