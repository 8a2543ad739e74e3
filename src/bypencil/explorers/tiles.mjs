import { explorer } from "./lib/frame.mjs";
import { stairs } from "./lib/ramp.mjs";
import { box, count, dot, label, range, rule, scale, trace } from "./lib/svg.mjs";
import { tiling } from "./lib/tiles.mjs";

/** @import { Draw, Scale } from "./lib/types.mjs" */
/** @import { Tiling } from "./lib/tiles.mjs" */

/**
 * @typedef {{spot: number, width: number, layers: number}} Settings
 * @typedef {{spots: number}} Data
 */

const [TOP, STACK] = [12, 140];

/**
 * @type {(tiling: Tiling, lit: number[], tileWidth: number, spots: number, x: Scale) =>
 *   SVGElement[]}
 */
function drawLayers({ layers }, lit, tileWidth, spots, x) {
  const tall = Math.min(STACK / layers.length, 35);
  return layers.flatMap(({ shift, first, count: tiles }, layer) => {
    const top = TOP + (STACK - layers.length * tall) / 2 + layer * tall;
    /** @param {number} tile */
    const edge = (tile) => x(Math.min(Math.max(tile * tileWidth - shift, 0), spots) + 0.5);
    return [
      label(x.start - 7, top + tall / 2, `tiling ${layer}`, "end", "muted"),
      ...range(tiles).map((tile) => {
        const fill = lit[layer] === first + tile ? "purple" : "faint";
        const wide = edge(tile + 1) - edge(tile) - 2;
        return box(edge(tile) + 1, top + 1.5, wide, tall - 3, fill, { rx: 3, "data-mark": fill });
      }),
    ];
  });
}

/** @type {Draw<Settings, Data>} */
function draw({ spot, width: tileWidth, layers }, { spots }, width) {
  const tiles = tiling(spots, tileWidth, layers);
  const lit = tiles.covering[spot - 1];
  const shared = tiles.covering.map(
    (own) => own.filter((tile, layer) => tile === lit[layer]).length,
  );
  /** @param {number} least */
  const sharing = (least) => shared.filter((each) => each >= least).length;
  const x = scale(0.5, spots + 0.5, 54, width - 14);
  const y = scale(0, layers, 262, 192);
  const hill = [[x.start, y(0)], ...stairs(shared, x, y), [x.stop, y(0)]];
  return {
    height: y.start + 42,
    marks: [
      ...drawLayers(tiles, lit, tileWidth, spots, x),
      rule(x(spot), 5, x(spot), y.start, "ink", 1.5),
      dot(x(spot), 5, 5, "ink"),
      box(0, y.stop - 28, width, 19, "paper"),
      label(4, y.stop - 19, "each spot’s share of a nudge here", "start", "orange"),
      rule(x.start, y.stop, x.stop, y.stop, "faint", 0.6),
      label(x.start - 7, y.stop, "all", "end", "muted"),
      label(x.start - 7, y.start, "none", "end", "muted"),
      trace(hill, "orange", 2, { fill: "orange", "fill-opacity": 0.2 }),
      ...[1, 100, 200, 300, 400, 500].map((tick) =>
        label(x(tick), y(0) + 13, tick, "middle", "muted"),
      ),
      label((x.start + x.stop) / 2, y.start + 31, "spot", "middle", "muted"),
    ],
    words:
      `Spot ${spot} lights ${layers} of the ${count(tiles.tiles, "tile")}.\n` +
      `A nudge there reaches ${count(sharing(1), "spot")}, and ${sharing(layers)} in full.`,
    drag: () => (pixel) => ({ spot: x.invert(pixel) }),
  };
}

export default explorer(draw);
