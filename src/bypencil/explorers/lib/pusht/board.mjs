// The table and its five numbers. Both are made once and then only moved, to keep frames cheap.
import { part } from "../dom.mjs";
import { box, dot, fixed, label, mark } from "../svg.mjs";
import { covered, poseOf, score, scoreText, toTable } from "./geometry.mjs";

const placing = ([x, y, twist]) =>
  `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${((twist * 180) / Math.PI).toFixed(2)})`;

export const drawBlock = (scene, pose, look) =>
  mark("polygon", { points: scene.outline.join(" "), transform: placing(pose), ...look });

export const pathThrough = (points) =>
  points.length ? `M${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join("L")}` : "";

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function makeBoard(scene) {
  const { side, goal, handRadius, walls } = scene;
  const lines = [1, 2, 3, 4, 5, 6, 7].map((at) => (at * side) / 8);
  const grid = lines.map((at) => `M${at},${walls[0]}V${walls[1]}M${walls[0]},${at}H${walls[1]}`);
  const alongStem = placing([...toTable([-2, 78], goal), goal[2] - Math.PI / 2]);
  const inner = walls[1] - walls[0];
  const block = drawBlock(scene, goal, { class: "bp-block", "data-mark": "block" });
  const cover = mark("path", { class: "bp-cover" });
  const hand = mark(
    "g",
    { "data-mark": "hand", "data-handle": "" },
    dot(0, 0, 3.2 * handRadius, "none", { class: "bp-grip" }),
    dot(0, 0, 1.7 * handRadius, "none", { class: "bp-halo", stroke: "blue" }),
    dot(0, 0, handRadius, "blue"),
  );
  const tether = mark("path", { class: "bp-tether", stroke: "orange" });
  const [under, over] = [mark("g", { class: "bp-layer" }), mark("g", { class: "bp-layer" })];
  const svg = mark(
    "svg",
    { class: "bp-board", viewBox: `0 0 ${side} ${side}`, role: "application", tabindex: 0 },
    box(0, 0, side, side, "faint", { rx: 10 }),
    box(walls[0], walls[0], inner, inner, "wash", { rx: 4 }),
    mark("path", { d: grid.join(""), class: "bp-grid" }),
    drawBlock(scene, goal, { class: "bp-goal" }),
    label(0, 0, "goal", "middle", "green", { class: "bp-goal-name", transform: alongStem }),
    under,
    block,
    cover,
    hand,
    tether,
    over,
  );
  svg.dataset.lmSuppressShortcuts = true; // or JupyterLab eats the arrow keys

  const cells = ["hand x", "hand y", "T x", "T y", "twist"].map((name) => [
    part("span", {}, name),
    part("b"),
  ]);
  const numbers = part(
    "div",
    { className: "bp-five" },
    ...cells.map((at) => part("div", {}, ...at)),
  );
  const [reading, filled] = [part("b"), part("span")];
  const bar = part("span", { className: "bp-bar" }, filled);
  const meter = part("div", { className: "bp-score" }, "score ", reading, bar);

  let drawnPose;
  const board = { svg, block, under, over, numbers, meter, situation: null, score: 0 };
  /** Draw a situation, and the `target` that the hand is being pulled to, if there is one. */
  board.show = (situation, target) => {
    const [x, y] = situation;
    board.situation = situation;
    hand.setAttribute("transform", placing([x, y, 0]));
    const cross = target && `${pathThrough([[x, y], target])}m-6,0h12m-6,-6v12`;
    tether.setAttribute("d", cross || "");
    for (const [at, [, cell]] of cells.entries())
      setText(cell, fixed(situation[at], at < 4 ? 0 : 2));

    const pose = poseOf(situation);
    if (String(pose) === drawnPose) return;
    drawnPose = String(pose);
    block.setAttribute("transform", placing(pose));
    cover.setAttribute("d", covered(scene, pose).map(pathThrough).join(""));
    board.score = score(scene, situation);
    setText(reading, scoreText(board.score));
    filled.style.width = `${(100 * board.score).toFixed(1)}%`;
    svg.classList.toggle("bp-won", board.score === 1);
  };
  return board;
}

/** An outline of the hand and the T as they once stood. */
export const drawGhost = (scene, situation) =>
  mark(
    "g",
    { class: "bp-ghost", "data-mark": "ghost" },
    drawBlock(scene, poseOf(situation)),
    dot(situation[0], situation[1], scene.handRadius, "none"),
  );

/** A window's target points. The first `opened` are hollow. */
export const drawTargets = (targets, opened) => [
  mark("path", { d: pathThrough(targets), fill: "none", stroke: "orange", "stroke-width": 1.5 }),
  ...targets.map(([x, y], at) =>
    dot(x, y, 4, at < opened ? "paper" : "orange", { stroke: "orange", "data-mark": "target" }),
  ),
];

/** A situation in words, for a reader who cannot see the table. */
export function describe(scene, situation) {
  const [x, y, left, top, twist] = situation.map((value, at) => fixed(value, at < 4 ? 0 : 2));
  const points = scoreText(score(scene, situation));
  return `Hand at ${x}, ${y}. T at ${left}, ${top}, twist ${twist}. Score ${points}.`;
}
