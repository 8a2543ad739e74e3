// Printed sums that are true by pencil. Work each from its numbers as they are printed.
import { fixed, rounded } from "./svg.mjs";

/** @type {(value: number, places: number) => boolean} */
export const isExact = (value, places) =>
  Math.abs(rounded(value, places) - value) <= 1e-13 * Math.min(Math.abs(value), 1);

/**
 * To at most so many places.
 * @type {(value: number, places: number) => string}
 */
export const trimmed = (value, places) => fixed(value, places).replace(/\.?0+$/, "");

/**
 * The end of a sum: "= 0.25", or "≈ 0.33" if it had to be rounded. Give any `terms` that may be too
 * small to leave a trace in `value`.
 * @type {(value: number, places?: number, terms?: number[]) => string}
 */
export function equals(value, places = 9, terms = []) {
  const sign = [value, ...terms].every((each) => isExact(each, places)) ? "=" : "≈";
  return `${sign} ${trimmed(value, places)}`;
}
