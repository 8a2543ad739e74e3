// The table that is played on, with its five numbers and its score.
import { h, setText } from "../lib/dom.mjs";
import { poseOf, score, scoreText, toTable } from "../lib/geometry.mjs";
import { dot, fixed, label, mark } from "../lib/svg.mjs";
import { drawBlock, makeTable, pathThrough, placing } from "../lib/table.mjs";

/** @import { Scene } from "../lib/types.mjs" */

/** @typedef {ReturnType<typeof makeBoard>} Board */

/** @param {Scene} scene */
export function makeBoard(scene) {
  const { side, goal, handRadius } = scene;
  const { element, block, hand, under, over, show: place } = makeTable(scene);
  const alongStem = placing([...toTable([-2, 78], goal), goal[2] - Math.PI / 2]);
  under.before(
    label(0, 0, "goal", "middle", "green", { class: "bp-goal-name", transform: alongStem }),
  );
  hand.dataset.handle = "";
  hand.prepend(
    dot(0, 0, 3.2 * handRadius, "none", { class: "bp-grip" }),
    dot(0, 0, 1.7 * handRadius, "none", { class: "bp-halo", stroke: "blue" }),
  );
  const tether = mark("path", { class: "bp-tether", stroke: "orange" });
  over.before(tether);
  const svg = mark(
    "svg",
    { class: "bp-board", viewBox: `0 0 ${side} ${side}`, role: "application", tabindex: 0 },
    element,
  );
  svg.dataset.lmSuppressShortcuts = "true"; // or JupyterLab eats the arrow keys

  const cells = ["hand x", "hand y", "T x", "T y", "twist"].map((name) => [
    h("span", {}, name),
    h("b"),
  ]);
  const numbers = h("div", { className: "bp-five" }, ...cells.map((pair) => h("div", {}, ...pair)));
  const [reading, filled] = [h("b"), h("span")];
  const bar = h("span", { className: "bp-bar" }, filled);
  const meter = h("div", { className: "bp-score" }, "score ", reading, bar);

  const board = { svg, block, under, over, numbers, meter, situation: [0, 0, ...goal], show };
  /**
   * Draw a situation, and the `target` that the hand is being pulled to, if there is one.
   * @type {(situation: number[], target?: number[] | false) => void}
   */
  function show(situation, target) {
    const [x, y] = situation;
    board.situation = situation;
    svg.classList.toggle("bp-hand-low", y > 0.7 * side); // the banner moves out of its way
    const cross = target && `${pathThrough([[x, y], target])}m-6,0h12m-6,-6v12`;
    tether.setAttribute("d", cross || "");
    for (const [index, [, cell]] of cells.entries())
      setText(cell, fixed(situation[index], index < 4 ? 0 : 2));

    if (!place(situation)) return;
    const points = score(scene, situation);
    setText(reading, scoreText(points));
    filled.style.width = `${(100 * points).toFixed(1)}%`;
    svg.classList.toggle("bp-won", points === 1);
  }
  return board;
}

/**
 * An outline of the hand and the T as they once stood.
 * @type {(scene: Scene, situation: number[]) => SVGElement}
 */
export const drawGhost = (scene, situation) =>
  mark(
    "g",
    { class: "bp-ghost", "data-mark": "ghost" },
    drawBlock(scene, poseOf(situation)),
    dot(situation[0], situation[1], scene.handRadius, "none"),
  );

/**
 * A situation in words, for a reader who cannot see the table.
 * @type {(scene: Scene, situation: number[]) => string}
 */
export function describe(scene, situation) {
  const [x, y, left, top, twist] = situation.map((value, index) => fixed(value, index < 4 ? 0 : 2));
  const points = scoreText(score(scene, situation));
  return `Hand at ${x}, ${y}. T at ${left}, ${top}, twist ${twist}. Score ${points}.`;
}
