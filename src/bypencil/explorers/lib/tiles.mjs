// The twin of tiles.py, and TD on its tiles. A grouping is a tiling of one layer.
import { range } from "./svg.mjs";

/**
 * @typedef {{shift: number, count: number, first: number}} Layer
 * @typedef {{layers: Layer[], tiles: number, covering: number[][]}} Tiling
 * @typedef {{games: number, start: number, reach: number, moves: string}} Walks
 */

/**
 * `layers` holds each one's shift, first weight and count. `covering[0]` is for spot 1.
 * @type {(spots: number, width: number, depth?: number) => Tiling}
 */
export function tiling(spots, width, depth = 1) {
  let tiles = 0;
  const layers = range(depth).map((layer) => {
    const shift = Math.floor((layer * width) / depth);
    const count = Math.floor((spots - 1 + shift) / width) + 1;
    tiles += count;
    return { shift, count, first: tiles - count };
  });
  const covering = range(spots).map((index) =>
    layers.map(({ shift, first }) => first + Math.floor((index + shift) / width)),
  );
  return { layers, tiles, covering };
}

/**
 * Semi-gradient TD with dilute 1 on the games that Python drew. It yields the worths before the
 * first game and after each, as a function, since most are never looked at.
 * @type {(walks: Walks, tiling: Tiling, size: number) => Generator<() => number[]>}
 */
export function* learning({ start, reach, moves }, { tiles, covering }, size) {
  const weights = new Float64Array(tiles);
  /** @param {number[]} lit */
  function worthOf(lit) {
    let worth = 0;
    for (let index = 0; index < lit.length; index++) worth += weights[lit[index]];
    return worth;
  }
  const worths = () => covering.map(worthOf);
  yield worths;
  const bytes = atob(moves); // as walk.py packed them
  for (let move = 0, spot = start; move < bytes.length; move++) {
    const jump = bytes.charCodeAt(move) - reach;
    const isLast = jump > reach;
    const here = covering[spot - 1];
    spot = isLast ? start : spot + jump;
    const target = isLast ? (jump === reach + 1 ? -1 : 1) : worthOf(covering[spot - 1]);
    const nudge = size * (target - worthOf(here));
    for (let index = 0; index < here.length; index++) weights[here[index]] += nudge;
    if (isLast) yield worths;
  }
}
