// The point that the reader pulls the hand toward, by mouse, finger or keys.
import { followDrags } from "../lib/drag.mjs";
import { distance, onTable } from "../lib/geometry.mjs";

/** @import { Scene } from "../lib/types.mjs" */
/** @import { Board } from "./board.mjs" */

/** @type {Record<string, number[]>} */
const WAYS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
/** @type {Record<string, string>} */
const LETTERS = { KeyA: "Left", KeyD: "Right", KeyW: "Up", KeyS: "Down" };
const TAP = 4; // table units for one press
const GLIDE = { after: 0.15, least: 30, gain: 220, most: 170 }; // a held key: seconds, units a second
const FINE = 1 / 4; // with Shift

export const KEYS_HELP = "Arrow keys move the hand. Hold Shift for small steps.";

/** @param {KeyboardEvent} event */
const wayOf = ({ code, key }) => WAYS[LETTERS[code] ?? key.replace("Arrow", "")];

/**
 * The way that a key points, if it does. The page then neither scrolls nor turns.
 * @param {KeyboardEvent} event
 */
export function takeArrow(event) {
  if (!wayOf(event) || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return wayOf(event);
}

/**
 * Follow the reader on `board`. `touched()` is called at each move, and `isOn()` says whether to
 * listen at all. A pointer steers only while it is pressed.
 * @param {Scene} scene
 * @param {Board} board
 * @param {{touched: () => void, isOn?: () => boolean}} listeners
 */
export function makeHandInput(scene, board, { touched, isOn = () => true }) {
  const { svg } = board;
  const held = new Set();
  let [target, isDragged, isFine, heldFor] = [[0, 0], false, false, 0];

  /** @type {(x: number, y: number) => void} */
  function aim(x, y) {
    if (!isOn()) return;
    target = onTable(scene, [x, y]);
    touched();
  }
  /** @type {(way: number[], by: number) => void} */
  function nudge([x, y], by) {
    const step = by * (isFine ? FINE : 1);
    aim(target[0] + step * x, target[1] + step * y);
  }

  followDrags(svg, () => {
    if (!isOn()) return undefined;
    isDragged = true;
    return {
      move: (...place) => isDragged && aim(...place),
      end() {
        isDragged = false;
      },
    };
  });

  svg.addEventListener("keydown", (event) => {
    const way = takeArrow(event);
    isFine = event.shiftKey;
    if (!way || !isOn()) return;
    if (held.has(way) || event.repeat) return;
    if (!held.size) heldFor = 0;
    held.add(way);
    nudge(way, TAP);
  });
  svg.addEventListener("keyup", (event) => {
    isFine = event.shiftKey;
    held.delete(wayOf(event));
  });
  svg.addEventListener("blur", () => held.clear());

  return {
    target: () => target,
    /**
     * This tick's target, as `guard` allows it.
     * @param {(wanted: number[]) => number[]} guard
     */
    decide(guard) {
      const allowed = guard(target);
      // Keys would push a blocked target ever further, and then seem dead, so reset it to the hand.
      if (!isDragged && distance(allowed, target) > 1) target = board.situation.slice(0, 2);
      return allowed;
    },
    /**
     * Let held keys act for this long.
     * @param {number} seconds
     */
    glide(seconds) {
      heldFor += seconds;
      const speed = Math.min(GLIDE.least + GLIDE.gain * (heldFor - GLIDE.after), GLIDE.most);
      if (heldFor > GLIDE.after) for (const way of held) nudge(way, speed * seconds);
    },
    /**
     * Let go, with the hand at rest in this situation.
     * @param {number[]} situation
     */
    rest(situation) {
      [target, isDragged] = [situation.slice(0, 2), false];
      held.clear();
    },
  };
}
