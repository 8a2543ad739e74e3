import { explorer } from "./lib/frame.mjs";
import { box, dot, label, num, range, rule, scale, term, trace } from "./lib/svg.mjs";

const ROLES = ["left", "neither", "landed"];
const tidy = (value) => Number(value.toFixed(4));

function wiggled({ weights, reward, dilute }, weight, wiggle) {
  const [worth, , landed] = weights.map((old, at) => old + (at === weight ? wiggle : 0));
  const target = reward + dilute * landed;
  return { worth, target, wrong: target - worth, miss: (target - worth) ** 2 };
}

function describe(data, weight, wiggle) {
  const { worth, target, wrong, miss } = wiggled(data, weight, wiggle);
  const [before, after] = [wiggled(data, 0, 0).miss, miss].map((at) => num(tidy(at)));
  const slope = (miss - wiggled(data, 0, 0).miss) / wiggle;
  return [
    `how wrong = ${num(target)} − ${term(worth)} = ${num(wrong)}`,
    `squared miss = ${after}`,
    wiggle
      ? `slope = (${after} − ${before}) / ${term(wiggle)} = ${num(Number(slope.toFixed(2)))}`
      : "A slope needs a wiggle, however small.",
  ].join("\n");
}

export default explorer(({ weight, wiggle }, data, width) => {
  const { reach } = data;
  const wide = (width - 34) / ROLES.length;
  const y = scale(0, 320, 215, 62);
  const xs = ROLES.map((_, at) => scale(-reach, reach, 46 + at * wide, 22 + (at + 1) * wide));
  const point = (at, by) => [xs[at](by), y(wiggled(data, at, by).miss)];
  const panels = xs.flatMap((x, at) => [
    label(x(0), 32, `weight ${at}`, "middle", "blue", { "font-weight": 700 }),
    label(x(0), 48, ROLES[at], "middle", "muted"),
    ...[0, 100, 200, 300].map((tick) => rule(x.start, y(tick), x.stop, y(tick), "faint", 0.6)),
    ...[-reach, 0, reach].map((tick) => label(x(tick), y.start + 13, num(tick), "middle", "muted")),
    trace(
      range(21).map((step) => point(at, reach * (step / 10 - 1))),
      "orange",
      2.5,
    ),
    dot(...point(at, 0), 4, "paper", { stroke: "orange", "stroke-width": 2 }),
  ]);
  const [from, to] = [point(weight, 0), point(weight, wiggle)];
  return {
    height: y.start + 42,
    marks: [
      box(xs[weight].start - 11, 20, wide - 2, y.start + 3, "wash", { rx: 6 }),
      label(0, 8, "squared miss", "start", "orange"),
      ...[0, 100, 200, 300].map((tick) => label(28, y(tick), tick, "end", "muted")),
      label(xs[1](0), y.start + 33, "wiggle", "middle", "muted"),
      rule(...from, to[0], from[1], "blue", 2.5),
      rule(to[0], from[1], ...to, "ink", 1.5),
      ...panels,
      dot(...to, 6, "orange"),
    ],
    words: describe(data, weight, wiggle),
    drag(pressX) {
      const at = xs.findIndex((x) => pressX < x.stop + 12);
      const by = (pixel) => Math.round(10 * xs[at].invert(pixel)) / 10;
      return at >= 0 && ((pixel) => ({ weight: at, wiggle: by(pixel) }));
    },
  };
});
