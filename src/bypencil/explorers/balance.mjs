import { arrow } from "./lib/arrow.mjs";
import { explorer } from "./lib/frame.mjs";
import { box, dot, label, num, rounded, rule, scale, term } from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{height: number, full_gradient: boolean}} Settings
 * @typedef {{falls: number, crossings: number}} Data
 */

const [TOP, BOTTOM] = [34, 222];

/** @type {(height: number, right: number) => {y: Scale, marks: SVGElement[]}} */
function drawStairs(height, right) {
  const x = scale(-1, 1, 24, right - 24);
  const y = scale(-1, 1, BOTTOM, TOP);
  const marks = [
    label(x(0), 10, "the two stairs", "middle", "blue"),
    box(x.start, TOP, x.stop - x.start, BOTTOM - TOP, "wash"),
    rule(x.start, y(0), x.stop, y(0)),
    rule(x(0), y(-height), x(0), y(height), "blue", 1),
    ...[-1, 1].flatMap((side) => [
      rule(x(0), y(side * height), x(side), y(side * height), "blue", 4),
      label(
        x(side / 2),
        y(side * height) - 17 * side,
        num(rounded(side * height, 3)),
        "middle",
        "blue",
      ),
      label(x(side) + 13 * side, y(side), side < 0 ? "−1" : "+1", "middle", "green"),
      label(x(side / 2), BOTTOM + 15, side < 0 ? "low" : "high", "middle", "muted"),
    ]),
    label(x(0), BOTTOM + 31, "group", "middle", "muted"),
    dot(x(0.5), y(height), 7, "blue", { stroke: "paper" }),
    dot(x(0.5), y(height), 20, "none", { "data-handle": "", "pointer-events": "all" }),
  ];
  return { y, marks };
}

/**
 * @type {(pulls: [name: string[], pull?: number][], left: number, right: number) => SVGElement[]}
 */
function drawPulls(pulls, left, right) {
  const x = scale(-0.5, pulls.length - 0.5, left, right);
  const y = scale(-6.6, 4.8, BOTTOM, TOP - 6);
  const wide = x(1) - x(0);
  const size = wide < 52 ? { "font-size": 11 } : {};
  /** @param {string} words */
  const wrap = (words) => (wide < 52 ? words.split(" ") : words);
  return [
    label((left + right) / 2, 10, "pulls on the high stair", "middle", "orange"),
    box(right - wide, TOP - 8, wide, BOTTOM - TOP + 8, "wash", { rx: 6 }),
    rule(left, y(0), right, y(0), "muted"),
    ...pulls.flatMap(([name, pull], column) => [
      ...name
        .flatMap(wrap)
        .map((word, row) => label(x(column), BOTTOM + 15 + 16 * row, word, "middle", "muted")),
      ...(pull === undefined
        ? [label(x(column), y(0) - 11, "unused", "middle", "muted")]
        : [
            ...arrow(x(column), y(0), x(column), y(pull), "orange", 3.5),
            label(
              x(column),
              y(pull) + (pull > -1e-9 ? -12 : 13),
              num(rounded(pull, 2)),
              "middle",
              "orange",
              size,
            ),
          ]),
    ]),
  ];
}

/** @type {Draw<Settings, Data>} */
function draw({ height, full_gradient: full }, { falls, crossings }, width) {
  const [fall, cross] = [1 - rounded(height), -2 * rounded(height)];
  const total = falls * fall + (full ? 2 : 1) * crossings * cross;
  /** @type {[name: string[], pull?: number][]} */
  const pulls = [
    [[`${falls} fall`, "off"], falls * fall],
    [[`${crossings} cross`, "out"], crossings * cross],
    [[`${crossings} cross`, "in"], full ? crossings * cross : undefined],
    [["total"], total],
  ];
  const split = (width < 480 ? 0.4 : 0.42) * width;
  const { y, marks } = drawStairs(height, split);
  const crossed = ` + ${crossings} × ${term(cross)}`.repeat(full ? 2 : 1);
  const fate = Math.abs(total) < 1e-9 ? "is at rest" : `will ${total > 0 ? "rise" : "sink"}`;
  return {
    height: BOTTOM + (width < 480 ? 58 : 42),
    marks: [...marks, ...drawPulls(pulls, split + (width < 480 ? 0 : 30), width)],
    words: `${falls} × ${num(fall)}${crossed} = ${num(total)}\nThe high stair ${fate}.`,
    cursor: "",
    drag: (pressX) =>
      pressX < split && ((_, pixel) => ({ height: Math.round(100 * y.invert(pixel)) / 100 })),
  };
}

export default explorer(draw);
