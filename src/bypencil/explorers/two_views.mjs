import { explorer } from "./lib/frame.mjs";
import { toTable } from "./lib/geometry.mjs";
import { box, clamp, dot, fixed, label, mark, trace } from "./lib/svg.mjs";
import { drawBlock, scaled } from "./lib/table.mjs";

/** @import { Draw, Point, Scene } from "./lib/types.mjs" */

/**
 * @typedef {{slide: number, turn: number, along: number, down: number}} Settings
 * @typedef {{scene: Scene, blockY: number}} Data
 * @typedef {{name: string, left: number, pose: number[], unit: number, reading: number[], colour:
 *   string}} Picture
 */

const AXIS = 145; // table units
const CLOSE_UP = 340; // table units across the right-hand picture

/** @type {(point: number[], twist: number) => Point} */
const turned = (point, twist) => toTable(point, [0, 0, twist]);

/** @param {number[]} point */
const pair = (point) => `[${point.map((value) => fixed(value, 0)).join(", ")}]`;

/** @type {(picture: Picture, seen: number[], scene: Scene, side: number) => SVGElement} */
function drawView({ name, left, pose, unit, reading, colour }, seen, scene, side) {
  /** @type {(point: number[]) => Point} */
  const toPixels = (point) =>
    /** @type {Point} */ (toTable(point, pose).map((place) => place * unit));
  const [tip, hand] = [6 / unit, toPixels(seen)];
  /** @type {(twist: number, words: string) => SVGElement[]} */
  const axis = (twist, words) => {
    /** @type {(x: number, y?: number) => Point} */
    const along = (x, y = 0) => toPixels(turned([x, y], twist));
    const [x, y] = along(AXIS + 2 * tip);
    const arrow = [along(AXIS - tip, -0.7 * tip), along(AXIS), along(AXIS - tip, 0.7 * tip)];
    const sideways = (x - along(AXIS)[0]) / 12;
    return [
      trace([along(0), along(AXIS)], "purple", 1.5),
      trace(arrow, "purple", 1.5),
      label(clamp(x, 18, side - 18), y - 12 * Math.abs(sideways), words, "middle", "purple"),
    ];
  };
  const corner = [toPixels([0, 0]), toPixels([seen[0], 0]), hand];
  return mark(
    "g",
    { transform: `translate(${left} 24)` },
    label(0, -14, name, "start", "ink", { "font-weight": 700 }),
    box(0, 0, side, side, "wash", { rx: 4 }),
    scaled(unit, drawBlock(scene, pose)),
    ...axis(0, "bar"),
    ...axis(Math.PI / 2, "stem"),
    trace(corner, "purple", 2.5, { "stroke-dasharray": "3 3" }),
    dot(...toPixels([0, 0]), 3, "purple"),
    dot(...hand, scene.handRadius * unit, "blue", { "data-handle": "" }),
    label(side / 2, side + 14, `hand ${side < 150 ? "" : "at "}${pair(reading)}`, "middle", colour),
  );
}

/** @type {Draw<Settings, Data>} */
function drawViews({ slide, turn, along, down }, { scene, blockY }, width, tallest) {
  const side = clamp(tallest - 50, 130, (width - 12) / 2);
  const [seen, pose] = [
    [along, down],
    [slide, blockY, (turn * Math.PI) / 180],
  ];
  const onTable = toTable(seen, pose);
  const views = [
    { name: "On the table", pose, unit: side / scene.side, reading: onTable, colour: "blue" },
    {
      name: "As the T sees it",
      pose: [0.47 * CLOSE_UP, 0.38 * CLOSE_UP, 0],
      unit: side / CLOSE_UP,
      reading: seen,
      colour: "purple",
    },
  ].map((view, column) => ({ ...view, left: width / 2 + (column ? 6 : -side - 6) }));
  return {
    height: side + 50,
    marks: views.map((view) => drawView(view, seen, scene, side)),
    words:
      `On the table, the T is at ${pair([slide, blockY])} and the hand is at ${pair(onTable)}. ` +
      `As the T sees it, the hand is at ${pair(seen)}.`,
    cursor: "move",
    drag: (pressX) => (x, y) => {
      const { left, unit, pose: from } = views[pressX < width / 2 ? 0 : 1];
      const gap = [(x - left) / unit - from[0], (y - 24) / unit - from[1]];
      const [along, down] = turned(gap, -from[2]);
      return { along, down };
    },
  };
}

export default explorer(drawViews);
