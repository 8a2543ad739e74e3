import { explorer } from "./lib/frame.mjs";
import { equals } from "./lib/sums.mjs";
import { box, count, DASHED, dot, label, mark, num, range, rounded, rule } from "./lib/svg.mjs";

/** @import { Draw, Point } from "./lib/types.mjs" */

/**
 * @typedef {{meadow: number, cave: number, last: number}} Settings
 * @typedef {{paths: Path[]}} Data
 * @typedef {{name: "meadow" | "cave", first: number, endings: number[], tosses: number[]}} Path
 * @typedef {Path & {paid: number[], average: number}} Tried
 */

const [START, SPOT, END] = [20, 108, 196];
const BOLD = { "font-weight": 700 };
const ICONS = {
  meadow: "M-12 10H12M-6 10q0-8-5-12M-5 10q0-10 2-15M5 10V-4m0 0a3.5 3.5 0 1 1 .1 0M5 7q1-4 6-5",
  cave: "M-14 10l5-14 6-6 6 3 4-1 7 18zM-5 10V5a5 6 0 0 1 10 0v5",
};

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);
/** @param {number} value */
const tidy = (value) => num(rounded(value, 2));

/** @type {(path: Path, settings: Settings) => Tried} */
function soFar(path, settings) {
  const paid = path.tosses.slice(0, settings[path.name]);
  return { ...path, paid, average: paid.reduce((a, b) => a + b, 0) / paid.length };
}

/** @type {(paths: Path[], settings: Settings, path: number) => Partial<Settings>} */
function play(paths, settings, path) {
  const { name, tosses } = paths[path];
  return settings[name] < tosses.length ? { [name]: settings[name] + 1, last: path + 1 } : {};
}

/** @type {(x: number, reward: number, times: number) => SVGElement[]} */
function drawEnding(x, reward, times) {
  return [
    times
      ? label(x, END + 20, `pays ${reward}`, "middle", "green", BOLD)
      : label(x, END + 20, "pays ?", "middle", "muted"),
    ...range(times).map((game) =>
      dot(
        x + 9 * ((game % 7) - (Math.min(times, 7) - 1) / 2),
        END + 39 + 9 * Math.floor(game / 7),
        3.3,
        "green",
      ),
    ),
  ];
}

/** @type {(path: Tried, middle: number, x: number, ends: number[]) => SVGElement[]} */
function drawPath({ name, first, endings, paid, average }, middle, x, ends) {
  const half = Math.min(80, Math.abs(x - middle) - 4);
  const [side, outward] = x < middle ? ["end", -14] : ["start", 14];
  return [
    rule(middle, START, x, SPOT - 24, "muted", 2),
    label((middle + x) / 2 + outward, 44, `pays ${first}`, side, "green", BOLD),
    ...endings.flatMap((reward, index) => [
      rule(x, SPOT + 24, ends[index], END, "muted", 1.5, DASHED),
      dot(ends[index], END, 3, "muted"),
      ...drawEnding(ends[index], reward, paid.filter((each) => each === reward).length),
    ]),
    label(x, END - 12, "luck", "middle", "muted"),
    box(x - half, SPOT - 24, 2 * half, 48, "wash", { rx: 10, stroke: "muted" }),
    mark("path", {
      d: ICONS[name],
      transform: `translate(${x - half + 23} ${SPOT})`,
      fill: "none",
      stroke: "ink",
      "stroke-width": 1.5,
      "stroke-linejoin": "round",
    }),
    label(x - half + 45, SPOT - 9, name, "start", "ink", BOLD),
    paid.length
      ? label(x - half + 45, SPOT + 9, `averages ${tidy(average)}`, "start", "blue")
      : label(x - half + 45, SPOT + 9, "not tried", "start", "muted"),
  ];
}

/** @param {Record<string, number[]>} stops */
function drawWalker(stops) {
  const places = Object.entries(stops).map(
    ([name, [x, y]]) => `--${name}:translate(${x}px,${y}px)`,
  );
  return dot(0, 0, 8, "ink", { class: "bp-walker", stroke: "paper", style: places.join(";") });
}

/** @param {Tried} path */
function summary({ name, first, paid, average }) {
  if (!paid.length) return `${capital(name)}: no games yet.`;
  const sum = `${first} + ${tidy(average)} ${equals(first + rounded(average, 2))}`;
  return `${capital(name)}, ${count(paid.length, "game")}: ${sum} a game.`;
}

/** @type {Draw<Settings, Data, "both">} */
function draw(settings, data, width) {
  const paths = data.paths.map((path) => soFar(path, settings));
  const [middle, apart] = [width / 2, Math.min(width / 4, 150)];
  const spots = [middle - apart, middle + apart];
  const ends = spots.map((x) => [x - apart / 2, x + apart / 2]);
  const taken = settings.last - 1;
  const [path, paid] = [paths[taken], paths[taken]?.paid.at(-1)];
  /** @type {Point} */
  const start = [middle, START + 18];
  const walker =
    paid === undefined
      ? dot(...start, 8, "ink", { stroke: "paper" })
      : drawWalker({
          start,
          spot: [spots[taken], SPOT],
          end: [ends[taken][path.endings.indexOf(paid)], END],
        });
  /** @param {Tried} path */
  const isDone = ({ paid, tosses }) => paid.length === tosses.length;
  return {
    height: END + 74,
    marks: [
      ...paths.flatMap((each, path) => drawPath(each, middle, spots[path], ends[path])),
      box(middle - 32, START - 18, 64, 30, "wash", { rx: 10, stroke: "muted" }),
      label(middle, START - 4, "start", "middle", "ink", BOLD),
      walker,
    ],
    words: [
      paid === undefined ? "Choose a path." : `That game paid ${path.first}, and then ${paid}.`,
      ...paths.map(summary),
    ].join("\n"),
    controls: {
      meadow: { disabled: isDone(paths[0]) },
      cave: { disabled: isDone(paths[1]) },
      both: { disabled: paths.every(isDone) },
    },
    cursor: "pointer",
    drag: (x, y) => Math.abs(y - SPOT) < 40 && (() => play(paths, settings, +(x > middle))),
  };
}

export default explorer(draw, {
  actions: [
    { name: "meadow", label: "Meadow", run: (settings, { paths }) => play(paths, settings, 0) },
    { name: "cave", label: "Cave", run: (settings, { paths }) => play(paths, settings, 1) },
    {
      name: "both",
      label: "Ten of each",
      run: ({ meadow, cave }) => ({ meadow: meadow + 10, cave: cave + 10, last: 0 }),
    },
  ],
});
