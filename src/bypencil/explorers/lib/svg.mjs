// Drawing marks and printing numbers. The number formats are twins of printing.py.

/** @import { Attributes, Scale } from "./types.mjs" */

/** @param {unknown} name */
const paint = (name) => (name === "none" ? "none" : `var(--bp-${name})`);

/**
 * @type {<T extends keyof SVGElementTagNameMap>(tag: T, attributes?: Attributes, ...children: (Node
 *   | string)[]) => SVGElementTagNameMap[T]}
 */
export function mark(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, name === "fill" || name === "stroke" ? paint(value) : `${value}`);
  }
  element.append(...children);
  return element;
}

/**
 * @type {(x: number, y: number, width: number, height: number, fill: string, more?: Attributes) =>
 *   SVGElement}
 */
export const box = (x, y, width, height, fill, more) =>
  mark("rect", { x, y, width: Math.max(width, 0.5), height, fill, ...more });

/** @type {(cx: number, cy: number, r: number, fill: string, more?: Attributes) => SVGElement} */
export const dot = (cx, cy, r, fill, more) => mark("circle", { cx, cy, r, fill, ...more });

/**
 * @type {(x: number, y: number, words: string | number, anchor?: string, fill?: string, more?:
 *   Attributes) => SVGElement}
 */
export const label = (x, y, words, anchor = "middle", fill = "ink", more = {}) =>
  mark("text", { x, y, dy: "0.35em", "text-anchor": anchor, fill, ...more }, String(words));

/**
 * @type {(points: number[][], stroke: string, thickness?: number, more?: Attributes) => SVGElement}
 */
export const trace = (points, stroke, thickness = 2, more = {}) =>
  mark("polyline", {
    points: points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" "),
    fill: "none",
    stroke,
    "stroke-width": thickness,
    ...more,
  });

/**
 * @type {(x1: number, y1: number, x2: number, y2: number, stroke?: string, thickness?: number,
 *   more?: Attributes) => SVGElement}
 */
export const rule = (x1, y1, x2, y2, stroke = "faint", thickness = 1, more = {}) =>
  mark("line", { x1, y1, x2, y2, stroke, "stroke-width": thickness, ...more });

export const DASHED = { "stroke-dasharray": "5 4" };

/** @param {number} count */
export const range = (count) => Array.from({ length: Math.max(count, 0) }, (_, index) => index);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The index of the value that is closest `to` a number.
 * @type {(values: number[], to: number) => number}
 */
export const nearest = (values, to) =>
  values.reduce(
    (best, value, index) => (Math.abs(value - to) < Math.abs(values[best] - to) ? index : best),
    0,
  );

/** @type {(from: number, to: number, start: number, stop: number) => Scale} */
export function scale(from, to, start, stop) {
  /** @param {number} value */
  const place = (value) => start + ((value - from) / (to - from)) * (stop - start);
  /** @param {number} pixel */
  place.invert = (pixel) => from + ((pixel - start) / (stop - start)) * (to - from);
  return Object.assign(place, { start, stop });
}

/**
 * @type {(x: Scale, y: Scale, xTicks: number[], yTicks: number[], xName: string, yName: string) =>
 *   SVGElement[]}
 */
export function axes(x, y, xTicks, yTicks, xName, yName) {
  return [
    ...yTicks.flatMap((tick) => [
      rule(x.start, y(tick), x.stop, y(tick), "faint", 0.6),
      label(x.start - 6, y(tick), num(tick), "end", "muted"),
    ]),
    ...xTicks.map((tick) => label(x(tick), y.start + 13, num(tick), "middle", "muted")),
    label((x.start + x.stop) / 2, y.start + 31, xName, "middle", "muted"),
    label(x.start - 34, y.stop - 17, yName, "start", "muted"),
  ];
}

/** @type {(value: number, places: number) => string} */
export const fixed = (value, places) =>
  value
    .toFixed(places)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");

/**
 * By default, to the places that `num` prints.
 * @type {(value: number, places?: number) => number}
 */
export const rounded = (value, places = 9) => Number(value.toFixed(places));

const TIDY = new Intl.NumberFormat("en-US", { maximumFractionDigits: 9 });

// Adding 0 turns −0 into 0.
/** @param {number} value */
export const num = (value) => TIDY.format(rounded(Number(value)) + 0).replace("-", "−");

/** @param {number} value */
export const term = (value) => (num(value).startsWith("−") ? `(${num(value)})` : num(value));

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${num(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** @type {(first: number, length: number) => string} */
export const lineSpan = (first, length) =>
  length > 1 ? `lines ${num(first)} to ${num(first + length - 1)}` : `line ${num(first)}`;
