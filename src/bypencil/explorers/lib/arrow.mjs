import { rule, trace } from "./svg.mjs";

/** @import { Attributes } from "./types.mjs" */

/**
 * A straight arrow, whose head shrinks when there is little room for it.
 * @type {(x1: number, y1: number, x2: number, y2: number, colour: string, thickness?: number,
 *   more?: Attributes) => SVGElement[]}
 */
export function arrow(x1, y1, x2, y2, colour, thickness = 2, more = {}) {
  const angle = Math.atan2(y1 - y2, x1 - x2);
  const barb = Math.min(6 + thickness, Math.hypot(x2 - x1, y2 - y1));
  /** @param {number} turn */
  const tip = (turn) => [x2 + barb * Math.cos(angle + turn), y2 + barb * Math.sin(angle + turn)];
  return [
    rule(x1, y1, x2, y2, colour, thickness, more),
    trace([tip(-0.55), [x2, y2], tip(0.55)], colour, thickness),
  ];
}
