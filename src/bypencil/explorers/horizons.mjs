import { explorer } from "./lib/frame.mjs";
import { box, clamp, count, label, range, rule, scale } from "./lib/svg.mjs";

/** @import { Attributes, Draw } from "./lib/types.mjs" */

/**
 * @typedef {{sees: number, plans: number, opens: number, now: number}} Settings
 * @typedef {{lines: number}} Data
 */

const BOLD = { "font-weight": 700 };
const COPY = { stroke: "muted", "stroke-dasharray": "2 2" };

/** @type {Draw<Settings, Data>} */
function drawHorizons({ sees, plans, ...wanted }, { lines }, width) {
  const past = sees - 1;
  const opens = Math.min(wanted.opens, plans - past);
  const spare = plans - past - opens;
  const padAfter = opens - 1;
  const lastLook = lines + padAfter - plans + past; // its plan ends on the last copy
  const now = Math.min(wanted.now, lastLook);
  const first = now - past;
  const x = scale(-past, lines + padAfter, 2, width - 2);
  /**
   * @type {(top: number, start: number, length: number, fill: string, more?: Attributes) =>
   *   SVGElement[]}
   */
  const cells = (top, start, length, fill, more) =>
    range(length).map((offset) => box(x(start + offset) + 1, top, x(1) - x(0) - 2, 18, fill, more));
  /** @type {(top: number, words: string, colour: string) => SVGElement} */
  const name = (top, words, colour) =>
    label(clamp(x(first), 0, width - 250), top, words, "start", colour, BOLD);
  const [front, behind] = [Math.max(-first, 0), Math.max(first + plans - lines, 0)];
  const middle = x(now + 0.5);
  const numbered = [now, ...[0, lines - 1].filter((line) => Math.abs(x(line) - x(now)) > 18)];
  return {
    height: 228,
    marks: [
      ...[38, 88, 138].map((top) => rule(middle, top + 4, middle, top + 11, "ink", 1.5)),
      name(10, `Observation: sees ${count(sees, "situation")}`, "blue"),
      ...cells(22, first, sees, "blue"),
      name(60, `Prediction: plans ${count(plans, "decision")}`, "orange"),
      ...cells(72, first, plans, "none", { stroke: "orange" }),
      ...cells(72, now, opens, "orange", { opacity: 0.25 }),
      name(110, `Action: opens ${count(opens, "envelope")}`, "orange"),
      ...cells(122, now, opens, "orange"),
      ...cells(156, -past, past, "none", COPY),
      ...cells(156, 0, lines, "faint"),
      ...cells(156, lines, padAfter, "none", COPY),
      ...cells(156, now, 1, "ink"),
      ...numbered.map((line) => label(clamp(x(line + 0.5), 9, width - 9), 186, line)),
      box(2, 207, 12, 12, "faint"),
      label(19, 213, "a line of the game", "start", "muted"),
      box(150, 207, 12, 12, "none", COPY),
      label(167, 213, "a padded copy", "start", "muted"),
    ],
    words:
      `Of the ${plans} decisions planned: ${past} already past, ${opens} opened, ${spare} thrown ` +
      `away.\nCopies that this window needs: ${front} in front, ${behind} behind.`,
    controls: { opens: { max: plans - past }, now: { max: lastLook } },
    drag: () => (pixel) => ({ now: Math.floor(x.invert(pixel)) }),
  };
}

export default explorer(drawHorizons);
