// The reader's diary as one strip of lines, with its seams.
import { followDrags } from "../lib/drag.mjs";
import { box, clamp, count, label, mark, num, rule } from "../lib/svg.mjs";
import { cut } from "./diary.mjs";

/** @import { Playground, Strip } from "./types.mjs" */

const [TOP, DEEP, HEIGHT] = [8, 24, 52];

/**
 * `choose(slot)` is called when the reader presses on the strip.
 * @type {(shell: Playground, choose: (slot: number) => void) => Strip}
 */
export function makeStrip(shell, choose) {
  const [lines, pointer] = [mark("g"), mark("g", { "data-mark": "window" })];
  const svg = mark("svg", { class: "bp-drawing bp-strip", role: "img" }, lines, pointer);
  let [diary, unit] = [cut([], 1), 1];
  /** @type {Parameters<Strip["point"]>} */
  let pointed = [];
  /** @param {number} line */
  const x = (line) => 2 + unit * line;

  /**
   * Without a `window`, no line is marked as safe.
   * @type {Strip["draw"]}
   */
  function draw(games, window) {
    const { width } = shell.room();
    diary = cut(games, window ?? 1);
    unit = (width - 4) / (diary.lines || 1);
    const marks = diary.spans.flatMap(({ game, number, line, pairs }) => {
      const wide = unit * game.length;
      const name = wide > 62 ? `game ${number}` : wide > 24 ? number : "";
      const hasRoom = line && wide > 44 && x(line) > 30 && width - x(line) > 60;
      const seam = { "data-mark": "seam" };
      return [
        box(x(line), TOP, wide, DEEP, "faint", { opacity: 0.6 }),
        window && pairs && box(x(line), TOP, unit * pairs, DEEP, "blue", { opacity: 0.3 }),
        name && label(x(line) + wide / 2, TOP + DEEP / 2, name),
        line && rule(x(line), 2, x(line), TOP + DEEP + 5, "ink", wide > 12 ? 2 : 0.4, seam),
        hasRoom && label(x(line), HEIGHT - 7, num(line), "middle", "muted"),
      ];
    });
    lines.replaceChildren(
      ...marks.flatMap((each) => each || []),
      label(2, HEIGHT - 7, 0, "start", "muted"),
      label(width - 2, HEIGHT - 7, num(diary.lines), "end", "muted"),
    );
    svg.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
    const seams = count(Math.max(games.length - 1, 0), "seam");
    svg.ariaLabel = `Your diary: ${count(diary.lines, "line")}, with ${seams}.`;
    point(...pointed);
  }

  /**
   * Mark the window that starts at this tick of this game, if the game is the reader's.
   * @type {Strip["point"]}
   */
  function point(game, tick = 0, window = 0) {
    pointed = [game, tick, window];
    const span = diary.spans.find((each) => each.game === game);
    const look = { stroke: "orange", "stroke-width": 2, "fill-opacity": 0.45 };
    pointer.replaceChildren();
    if (!span) return;
    pointer.append(box(x(span.line + tick), TOP - 3, unit * window, DEEP + 6, "orange", look));
  }

  /** @param {number} across */
  function move(across) {
    const line = Math.floor((across - x(0)) / unit);
    const safe = diary.spans.filter(({ pairs }) => pairs);
    const span = safe.findLast((each) => each.line <= line) ?? safe[0];
    if (span) choose(span.slot + clamp(line - span.line, 0, span.pairs - 1));
  }
  followDrags(svg, () => shell.settings().mode === "cut" && { move });
  return { svg, draw, point };
}
