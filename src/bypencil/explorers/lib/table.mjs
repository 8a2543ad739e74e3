// Drawing the Push-T table, in table units. A table is made once and then only moved, to keep
// a game's frames cheap.
import { covered, poseOf } from "./geometry.mjs";
import { box, dot, mark, trace } from "./svg.mjs";

/** @import { Scene } from "./types.mjs" */

/** @param {number[]} pose */
export const placing = ([x, y, twist = 0]) =>
  `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${((twist * 180) / Math.PI).toFixed(2)})`;

/** @param {number[][]} points */
export const pathThrough = (points) =>
  points.length ? `M${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join("L")}` : "";

const SOLID = { class: "bp-block", "data-mark": "block" };

/** @type {(scene: Scene, pose: number[], look?: Record<string, string | number>) => SVGElement} */
export const drawBlock = (scene, pose, look = SOLID) =>
  mark("polygon", { points: scene.outline.join(" "), transform: placing(pose), ...look });

/**
 * The table's `element`, with layers `under` and `over` its pieces. `show` moves the pieces.
 * @param {Scene} scene
 */
export function makeTable(scene) {
  const { side, goal, handRadius, walls } = scene;
  const lines = [1, 2, 3, 4, 5, 6, 7].map((line) => (line * side) / 8);
  const grid = lines.map(
    (place) => `M${place},${walls[0]}V${walls[1]}M${walls[0]},${place}H${walls[1]}`,
  );
  const inner = walls[1] - walls[0];
  const [block, cover] = [drawBlock(scene, goal), mark("path", { class: "bp-cover" })];
  const hand = mark("g", { "data-mark": "hand" }, dot(0, 0, handRadius, "blue"));
  const [under, over] = [mark("g", { class: "bp-layer" }), mark("g", { class: "bp-layer" })];
  const element = mark(
    "g",
    {},
    box(0, 0, side, side, "faint", { rx: 10 }),
    box(walls[0], walls[0], inner, inner, "wash", { rx: 4 }),
    mark("path", { d: grid.join(""), class: "bp-grid" }),
    drawBlock(scene, goal, { class: "bp-goal" }),
    under,
    block,
    cover,
    hand,
    over,
  );

  /** @type {string} */
  let drawnPose;
  /**
   * Returns whether the T has moved.
   * @param {number[]} situation
   */
  function show(situation) {
    hand.setAttribute("transform", placing(situation.slice(0, 2)));
    const pose = poseOf(situation);
    if (String(pose) === drawnPose) return false;
    drawnPose = String(pose);
    block.setAttribute("transform", placing(pose));
    cover.setAttribute("d", covered(scene, pose).map(pathThrough).join(""));
    return true;
  }
  return { element, block, hand, under, over, show };
}

/**
 * Marks in table units, drawn at `unit` pixels each. Their lines keep their thickness.
 * @type {(unit: number, ...marks: SVGElement[]) => SVGElement}
 */
export const scaled = (unit, ...marks) =>
  mark("g", { class: "bp-scaled", transform: `scale(${unit})` }, ...marks);

/**
 * The table at one situation, `pixels` wide, with `marks` in table units on top.
 * @type {(scene: Scene, situation: number[], pixels: number, ...marks: SVGElement[]) => SVGElement}
 */
export function drawTable(scene, situation, pixels, ...marks) {
  const table = makeTable(scene);
  table.show(situation);
  return scaled(pixels / scene.side, table.element, ...marks);
}

/**
 * In table units: a target's dot must stay big enough to see on a table `pixels` wide.
 * @type {(scene: Scene, pixels: number) => number}
 */
export const dotRadius = ({ side }, pixels) => Math.max(4, (2.8 * side) / pixels);

/**
 * A window's target points. The first `opened` are hollow.
 * @type {(targets: number[][], opened: number, radius?: number) => SVGElement[]}
 */
export const drawTargets = (targets, opened, radius = 4) => [
  mark("path", { d: pathThrough(targets), fill: "none", stroke: "orange", "stroke-width": 1.5 }),
  ...targets.map(([x, y], index) =>
    dot(x, y, radius, index < opened ? "paper" : "orange", {
      stroke: "orange",
      "data-mark": "target",
    }),
  ),
];

/**
 * One decision of a plan.
 * @type {(x: number, y: number, wide: number, tall: number, isOpen: boolean) => SVGElement}
 */
export function drawEnvelope(x, y, wide, tall, isOpen) {
  const [colour, tip] = isOpen ? ["muted", y - 0.4 * tall] : ["orange", y + 0.6 * tall];
  const flap = [0, 0.5, 1].map((share) => [x + share * wide, share === 0.5 ? tip : y]);
  return mark(
    "g",
    { "data-mark": isOpen ? "opened" : "sealed", stroke: colour, "stroke-width": 1.5 },
    box(x, y, wide, tall, isOpen ? "none" : "orange", { "fill-opacity": 0.2, rx: 1.5 }),
    trace(flap, colour, 1.5),
  );
}
