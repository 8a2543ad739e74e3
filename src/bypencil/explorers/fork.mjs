import { explorer } from "./lib/frame.mjs";
import { box, clamp, DASHED, dot, fixed, label, range, scale, trace } from "./lib/svg.mjs";

/** @import { Action, Attributes, Draw } from "./lib/types.mjs" */

/**
 * @typedef {{window: number, tick: number, deal: number}} Settings
 * @typedef {{ticks: number, halfWidth: number, tosses: number[][]}} Data
 * @typedef {[name: string, how: string, walks: number[][]]} Panel
 */

/**
 * A hand's place at each tick. Bit k of `tosses` says which way its look k goes.
 * @type {(tosses: number, length: number, ticks: number) => number[]}
 */
function walk(tosses, length, ticks) {
  const places = [0];
  for (const tick of range(ticks)) {
    places.push(places.at(-1) + ((tosses >> Math.floor(tick / length)) & 1 ? 1 : -1));
  }
  return places;
}

/** @type {(places: number[], data: Data) => boolean} */
const getsBy = (places, { halfWidth }) => Math.abs(places.at(-1)) > halfWidth;

/**
 * The exact share of hands that get by, over every way that the tosses can fall.
 * @type {(length: number, data: Data) => string}
 */
function chance(length, data) {
  const ways = range(2 ** data.ticks);
  const passed = ways.filter((tosses) => getsBy(walk(tosses, length, data.ticks), data));
  return `${fixed((100 * passed.length) / ways.length, 0)}%`;
}

/**
 * @type {(panel: Panel, left: number, wide: number, tall: number, tick: number, data: Data) =>
 *   SVGElement[]}
 */
function drawPanel([name, how, walks], left, wide, tall, tick, data) {
  const { ticks, halfWidth } = data;
  const x = scale(-ticks - 1.3, ticks + 1.3, left, left + wide);
  const y = scale(0, ticks, 40 + tall - 14, 40 + 36);
  /** @param {number[]} places */
  const path = (places) => places.map((place, step) => [x(place), y(step)]);
  const isOver = tick === ticks;
  const passed = walks.filter((places) => getsBy(places, data)).length;
  /** @type {(places: number[], radius: number, more?: Attributes) => SVGElement} */
  const hand = (places, radius, more) => {
    const colour = isOver ? (getsBy(places, data) ? "green" : "red") : "blue";
    return dot(x(places[tick]), y(tick), radius, colour, more);
  };
  /** @param {number} side */
  const shown = (side) => [
    ...path(range(ticks + 1).map((step) => side * step)),
    [x(side * ticks), 46],
  ];
  return [
    label(x(0), 10, name, "middle", "ink", { "font-weight": 700 }),
    label(x(0), 27, how, "middle", "muted"),
    box(left, 40, wide, tall, "wash", { rx: 4 }),
    box(x(-halfWidth), 48, x(halfWidth) - x(-halfWidth), 22, "faint", { stroke: "ink" }),
    label(x(0), 59, "block"),
    ...[-1, 1].map((side) => trace(shown(side), "muted", 1.5, DASHED)),
    ...walks.map((places) =>
      trace(path(places.slice(0, tick + 1)), "blue", 1.5, { opacity: 0.16 }),
    ),
    ...walks.map((places) => hand(places, 4, { opacity: 0.5 })),
    trace(path(walks[0].slice(0, tick + 1)), "blue", 3, { "stroke-linejoin": "round" }),
    hand(walks[0], 6),
    label(
      x(0),
      40 + tall + 14,
      isOver ? `${passed}${wide < 110 ? "" : ` of ${walks.length}`} get by` : "",
    ),
  ];
}

/** @type {Draw<Settings, Data>} */
function drawFork({ window: length, tick, deal }, data, width) {
  const tosses = data.tosses[deal];
  /** @param {number} each */
  const drawn = (each) => tosses.map((bits) => walk(bits, each, data.ticks));
  /** @type {Panel[]} */
  const panels = [
    ["Average", "the two steps", tosses.map(() => Array(data.ticks + 1).fill(0))],
    ["Draw", "at every tick", drawn(1)],
    ["Draw", `and seal ${length}`, drawn(length)],
  ];
  const wide = (width - 16) / 3;
  const tall = clamp(wide, 170, 240);
  const [average, each, sealed] = panels.map(
    ([, , walks]) => walks.filter((places) => getsBy(places, data)).length,
  );
  return {
    height: tall + 64,
    marks: panels.flatMap((panel, column) =>
      drawPanel(panel, column * (wide + 8), wide, tall, tick, data),
    ),
    words:
      tick < data.ticks
        ? `In each panel, ${tosses.length} hands have taken ${tick} of their ${data.ticks} steps.`
        : `Of ${tosses.length} hands, ${average} get by when averaging, ${each} when drawing ` +
          `at every tick, and ${sealed} with plans of ${length}.\nOver very many hands, ` +
          `those last two come to ${chance(1, data)} and ${chance(length, data)}.`,
  };
}

/** @type {Action<Settings, Data>} */
const again = {
  label: "New draws",
  run: ({ deal }, { tosses }) => ({ deal: (deal + 1) % tosses.length }),
};

export default explorer(drawFork, { play: { name: "tick", every: 350 }, actions: [again] });
