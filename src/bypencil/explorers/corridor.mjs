import { arrow } from "./lib/arrow.mjs";
import { explorer } from "./lib/frame.mjs";
import { equals, isExact } from "./lib/sums.mjs";
import { axes, box, dot, label, num, rounded, rule, scale, term } from "./lib/svg.mjs";

/** @import { Draw } from "./lib/types.mjs" */

/**
 * @typedef {{moves: number, dilute: number}} Settings
 * @typedef {{guesses: number[], payout: number, size: number}} Data
 */

/** @param {number} value */
const tidy = (value) => rounded(value, 2);

/**
 * @param {Settings} settings
 * @param {Data} data
 */
function walk({ moves, dilute }, { guesses: first, payout, size }) {
  const guesses = [...first];
  let latest;
  for (let move = 0; move < moves; move++) {
    const spot = move % guesses.length;
    const target = spot + 1 === guesses.length ? payout : dilute * guesses[spot + 1];
    latest = { spot, target, old: guesses[spot], game: Math.floor(move / guesses.length) + 1 };
    guesses[spot] += size * (target - guesses[spot]);
  }
  return { guesses, latest };
}

/** @type {(walked: ReturnType<typeof walk>, dilute: number) => string} */
function describe({ guesses, latest }, dilute) {
  if (!latest) return "No moves yet.\nThe four guesses are nonsense.\nPress Next move to mend one.";
  const { spot, target, old, game } = latest;
  const isLast = spot + 1 === guesses.length;
  const next = isLast ? 0 : tidy(guesses[spot + 1]);
  const printed = isLast ? target : rounded(dilute) * next;
  const aim = isLast
    ? `the reward alone, ${num(target)}`
    : `0 + ${num(dilute)} × ${term(next)} ${equals(printed, 2)}`;
  const [from, to] = [old, guesses[spot]].map(tidy);
  const about = isExact(printed, 2) && rounded(2 * to - from - printed) === 0 ? "" : "about ";
  return (
    `Game ${game} leaves spot ${spot + 1}.\nThe target is ${aim}.\n` +
    `The guess goes halfway, from ${num(from)} to ${about}${num(to)}.`
  );
}

/** @type {Draw<Settings, Data>} */
function draw(settings, data, width) {
  const { guesses, latest } = walk(settings, data);
  const x = scale(-0.5, guesses.length + 0.1, 38, width - 4);
  const y = scale(-5, 9, 205, 28);
  const half = Math.min(0.22 * (x(1) - x(0)), 26);
  const floor = y.start + 32;
  const spots = guesses.flatMap((guess, spot) => {
    const truth = y(data.payout * settings.dilute ** (guesses.length - 1 - spot));
    const [isLast, isLeft] = [spot + 1 === guesses.length, spot === latest?.spot];
    const [from, to] = [x(spot) + 17, x(spot + 1) - 17];
    return [
      box(x(spot) - half, y(Math.max(guess, 0)), 2 * half, Math.abs(y(guess) - y(0)), "blue"),
      rule(x(spot) - half - 6, truth, x(spot) + half + 6, truth, "muted", 2),
      label(x(spot), y(0) + (guess < 0 ? -11 : 11), num(tidy(guess)), "middle", "blue"),
      dot(x(spot), floor, 13, isLeft ? "ink" : "wash", { stroke: "muted" }),
      label(x(spot), floor, spot + 1, "middle", isLeft ? "paper" : "ink"),
      ...arrow(from, floor, to, floor, isLeft ? "ink" : "faint"),
      label((from + to) / 2, floor - 19, `pays ${isLast ? data.payout : 0}`, "middle", "green"),
    ];
  });
  const beside = x(latest?.spot ?? 0) + half + 13;
  return {
    height: floor + 18,
    marks: [
      ...axes(x, y, [], [-4, 0, 4, 8], "", "worth"),
      rule(width - 166, 11, width - 150, 11, "muted", 2),
      label(width - 145, 11, "true worth", "start", "muted"),
      dot(width - 56, 11, 4.5, "green"),
      label(width - 47, 11, "target", "start", "green"),
      label(4, floor, "spot", "start", "muted"),
      ...spots,
      ...(latest
        ? [
            dot(beside, y(latest.target), 4.5, "green"),
            ...arrow(beside, y(latest.old), beside, y(guesses[latest.spot]), "orange", 2.5),
          ]
        : []),
    ],
    words: describe({ guesses, latest }, settings.dilute),
  };
}

export default explorer(draw, {
  play: { name: "moves", every: 300 },
  actions: [{ label: "Next move", run: ({ moves }) => ({ moves: moves + 1 }) }],
});
