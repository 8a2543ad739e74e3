import { explorer } from "./lib/frame.mjs";
import { box, count, DASHED, label, range, rule, scale } from "./lib/svg.mjs";

/** @import { Draw } from "./lib/types.mjs" */

/**
 * @typedef {{window: number, game_length: number, stride: number}} Settings
 * @typedef {Record<never, never>} Data
 */

/** @type {Draw<Settings, Data>} */
function draw({ window: length, game_length: moments, stride }, _data, width) {
  const starts = range(moments - length + 1).filter((start) => start % stride === 0);
  const misfit = starts.length * stride;
  const lines = range(moments);
  const reads = lines.map(
    (line) => starts.filter((start) => start <= line && line < start + length).length,
  );
  const x = scale(0, Math.max(misfit + length, moments, 14), 38, width - 4);
  const wide = x(1) - x(0);
  const tall = Math.min(26, 170 / (starts.length + 1));
  /** @param {number} row */
  const top = (row) => 28 + row * tall;
  // Where two digits do not fit in a column, the numbers take turns on two rows.
  /** @param {number} line */
  const lift = (line) => (wide < 17 ? (line % 2 ? 6 : -6) : 0);
  const small = wide < 17 ? { "font-size": 11 } : {};
  /** @type {(line: number, y: number, value: number) => SVGElement} */
  const numeral = (line, y, value) => label(x(line + 0.5), y, value, "middle", "ink", small);
  const most = Math.max(...reads);
  const unread = reads.filter((times) => times === 0).length;
  const outside = Math.max(misfit, moments);
  const last = top(starts.length);
  return {
    height: 274,
    marks: [
      label(0, 12, "line", "start", "muted"),
      ...lines.map((line) => numeral(line, 12 + lift(line), line)),
      ...lines.map((line) => box(x(line), 24, wide - 1, 178, "wash")),
      ...starts.map((start, row) =>
        box(x(start), top(row), length * wide - 1, tall - 2, "orange", {
          rx: 3,
          "data-mark": "window",
        }),
      ),
      box(x(misfit), last, length * wide - 1, tall - 2, "none", { stroke: "red", ...DASHED }),
      ...range(misfit + length - outside).map((offset) =>
        label(x(outside + offset + 0.5), last + tall / 2 - 1, "×", "middle", "red", {
          "font-size": Math.min(wide, 13),
        }),
      ),
      rule(x(moments), 4, x(moments), 272, "ink", 1.5),
      label(0, 240, "times", "start", "muted"),
      label(0, 256, "read", "start", "muted"),
      ...lines.map((line) => {
        const height = (36 * reads[line]) / Math.max(most, 1);
        return box(x(line), 246 - height, wide - 1, height, "muted");
      }),
      ...lines.map((line) => numeral(line, 259 + (most > 9 ? lift(line) : 0), reads[line])),
    ],
    words:
      `Room for ${count(starts.length, "window")}. The one from line ${misfit} does not fit: ` +
      `it needs line ${misfit + length - 1}.\nThe busiest line is read ${count(most, "time")}. ` +
      (unread ? `That leaves ${count(unread, "line")} unread.` : "No line goes unread."),
  };
}

export default explorer(draw);
