import { explorer } from "./lib/frame.mjs";
import { box, count, dot, label, range, rule, scale } from "./lib/svg.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */

/**
 * @typedef {{tick: number, window: number}} Settings
 * @typedef {{moments: number}} Data
 */

// One clock. `read` lists the situations read so far, and `start` opens the window in hand.
/**
 * @type {(top: number, name: string, read: number[], start: number | null, length: number, moments:
 *   number, x: Scale) => SVGElement[]}
 */
function drawClock(top, name, read, start, length, moments, x) {
  const wide = x(1) - x(0);
  const reached = read.at(-1) + length;
  const cells = range(moments).flatMap((moment) => {
    const inHand = start !== null && start <= moment && moment < start + length;
    const seen = read.includes(moment);
    const fill = seen ? "blue" : "none";
    const decision = inHand ? "orange" : moment < reached ? "faint" : "wash";
    return [
      dot(x(moment + 0.5), top + 28, Math.min(wide / 2 - 1, 7), fill, {
        stroke: moment === start ? "ink" : seen ? "none" : "muted",
        "stroke-width": moment === start ? 2 : 1,
        "data-mark": seen ? "read" : "unread",
      }),
      box(x(moment), top + (inHand ? 42 : 46), wide - 1, inHand ? 20 : 12, decision),
    ];
  });
  return [
    label(0, top, name, "start", "ink", { "font-weight": 700 }),
    label(0, top + 28, "situation", "start", "muted"),
    label(0, top + 52, "decision", "start", "muted"),
    ...cells,
  ];
}

/** @type {Draw<Settings, Data>} */
function drawClocks({ tick, window: length }, { moments }, width) {
  const x = scale(0, moments, 62, width - 2);
  const fits = tick + length <= moments;
  const studied = range(Math.min(tick, moments - length) + 1);
  const looks = range(tick + 1).filter((moment) => moment % length === 0);
  const envelope = tick % length;
  const study = fits ? "asks a new question" : "starts no window: too near the end";
  return {
    height: 204,
    marks: [
      rule(x(tick + 0.5), 24, x(tick + 0.5), 182, "ink"),
      ...drawClock(12, "Study", studied, fits ? tick : null, length, moments, x),
      ...drawClock(108, "Live play", looks, looks.at(-1), length, moments, x),
      label(Math.min(x(tick + 0.5), width - 9), 193, tick),
    ],
    words:
      `Study: line ${tick} ${study}. It has read ${count(studied.length, "situation")}.\n` +
      `Live play: tick ${tick} ${envelope ? "is blind" : "takes a look"}, and opens envelope ` +
      `${envelope + 1} of ${length}. It has read ${count(looks.length, "situation")}.`,
    drag: () => (pixel) => ({ tick: Math.floor(x.invert(pixel)) }),
  };
}

export default explorer(drawClocks, { play: { name: "tick", every: 450 } });
