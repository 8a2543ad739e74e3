import { explorer } from "./lib/frame.mjs";
import { box, clamp, count, label, lineSpan, range, rule, scale, trace } from "./lib/svg.mjs";

/** @import { Derived, Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{window: number, start: number}} Settings
 * @typedef {{ends: number[]}} Data
 */

const CROSSED = { stroke: "red", "stroke-width": 1.5, "data-mark": "crossed" };

/** @type {(line: number, ends: number[]) => number} */
const gameOf = (line, ends) => ends.filter((end) => end <= line).length;

/** @type {(ends: number[], length: number) => number[]} */
const safeList = (ends, length) =>
  range(ends.at(-1)).filter((line) => line + length <= ends[gameOf(line, ends)]);

// The two rulers: each game's safe lines, joined by a band to the slots that hold them.
/**
 * @type {(ends: number[], length: number, start: number, slot: number, x: Scale) => SVGElement[]}
 */
function drawRulers(ends, length, start, slot, x) {
  const marks = [label(0, 38, "line", "start", "muted"), label(0, 98, "slot", "start", "muted")];
  let slots = 0;
  ends.forEach((end, game) => {
    const first = ends[game - 1] ?? 0;
    const safe = end - first - length + 1;
    const band = [
      [x(first), 50],
      [x(first + safe), 50],
      [x(slots + safe), 86],
      [x(slots), 86],
    ];
    marks.push(
      box(x(first), 26, x(first + safe) - x(first), 24, "faint"),
      box(x(first + safe), 26, x(end) - x(first + safe), 24, "red", { opacity: 0.3 }),
      trace(band, "none", 0, { fill: "wash" }),
      box(x(slots), 86, x(slots + safe) - x(slots) - 1, 24, "faint"),
      label(x(first + safe / 2), 38, `game ${game + 1}`),
      rule(x(end), 20, x(end), 54, "ink", 1.5),
      label(x(end), 10, end),
      label(x(slots + safe), 122, slots + safe),
    );
    slots += safe;
  });
  marks.push(label(x(0), 10, 0), label(x(0), 122, 0));
  marks.push(box(x(start), 22, x(length) - x(0), 32, "orange", { opacity: 0.85, rx: 2 }));
  if (slot >= 0) {
    marks.push(
      rule(x(start), 54, x(slot), 86, "orange", 2),
      rule(x(slot), 86, x(slot), 110, "orange", 3),
    );
  }
  return marks;
}

/**
 * @type {(ends: number[], length: number, start: number, safe: number[], width: number) => {marks:
 *   SVGElement[], wide: number}}
 */
function drawCloseUp(ends, length, start, safe, width) {
  const lines = range(length + 4).map((offset) => start - 2 + offset);
  const x = scale(lines[0], lines.at(-1) + 1, 32, width - 2);
  const wide = x(1) - x(0);
  const end = ends[gameOf(start, ends)];
  const marks = [
    label(0, 152, "close-up", "start", "muted"),
    label(0, 214, "line", "start", "muted"),
    label(0, 234, "slot", "start", "muted"),
  ];
  for (const line of lines.filter((each) => each >= 0)) {
    const inside = start <= line && line < start + length;
    const crosses = inside && line >= end;
    const fill = crosses ? "none" : inside ? "orange" : "wash";
    marks.push(box(x(line), 170, wide - 1, 30, fill, crosses ? CROSSED : {}));
    if (crosses && wide > 9) {
      marks.push(label(x(line + 0.5), 185, "×", "middle", "red", { "font-weight": 700 }));
    }
    if ((line - start) % Math.ceil(29 / wide) === 0) {
      const slot = line >= ends.at(-1) ? "" : safe.includes(line) ? safe.indexOf(line) : "–";
      const middle = Math.min(x(line + 0.5), width - 13);
      marks.push(label(middle, 214, line), label(middle, 234, slot));
    }
    if (ends.includes(line)) {
      marks.push(rule(x(line), 162, x(line), 204, "ink", 2));
      marks.push(label(clamp(x(line), 80, width - 18), 152, "seam"));
    }
  }
  return { marks, wide };
}

/** @type {Draw<Settings, Data, "slot">} */
function drawSeams({ start, window: length }, { ends }, width) {
  const safe = safeList(ends, length);
  const slot = safe.indexOf(start);
  const game = gameOf(start, ends);
  const x = scale(0, ends.at(-1) + 32, 32, width - 2);
  const closeUp = drawCloseUp(ends, length, start, safe, width);
  const covers = lineSpan(start, length);
  const beyond = count(start + length - ends[game], "decision");
  return {
    height: 246,
    marks: [...drawRulers(ends, length, start, slot, x), ...closeUp.marks],
    words:
      slot < 0
        ? `The window crosses the seam: ${covers} take ${beyond} from game ${game + 2}.\nNo slot holds this line.`
        : `The window is safe: ${covers} ${length > 1 ? "stay" : "stays"} in game ${game + 1}.\nSlot ${slot} holds line ${start}.`,
    controls: {
      slot: {
        value: safe.findLastIndex((line) => line <= start),
        max: safe.length - 1,
        text: slot < 0 ? "none" : undefined,
      },
    },
    drag: (pressX, pressY) => (pixel) => {
      if (pressY > 135) return { start: start + Math.round((pixel - pressX) / closeUp.wide) };
      const pointed = Math.round(x.invert(pixel));
      return { start: pressY > 70 ? safe[clamp(pointed, 0, safe.length - 1)] : pointed };
    },
  };
}

/** @type {Derived<Settings, Data>} */
const slotSlider = {
  name: "slot",
  label: "Slot",
  min: 0,
  step: 1,
  set: (slot, state, { ends }) => ({ start: safeList(ends, state.window)[slot] }),
};

export default explorer(drawSeams, { derived: [slotSlider] });
