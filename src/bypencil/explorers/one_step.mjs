import { arrow } from "./lib/arrow.mjs";
import { explorer } from "./lib/frame.mjs";
import { equals } from "./lib/sums.mjs";
import {
  axes,
  box,
  clamp,
  DASHED,
  label,
  num,
  range,
  rounded,
  rule,
  scale,
  term,
} from "./lib/svg.mjs";

/** @import { Draw } from "./lib/types.mjs" */

/**
 * @typedef {{left: number, landed: number, reward: number, size: number, dilute: number, game_over:
 *   boolean, full_gradient: boolean}} Settings
 * @typedef {{weights: number[], groupSize: number}} Data
 */

/**
 * @param {Settings} state
 * @param {Data} data
 */
function takeStep(state, { weights: given, groupSize }) {
  const { reward, game_over: over } = state;
  const [size, dilute, ...old] = [state.size, state.dilute, ...given].map((value) =>
    rounded(value),
  );
  const [here, there] = [state.left, state.landed].map((spot) =>
    Math.floor((spot - 1) / groupSize),
  );
  const target = reward + (over ? 0 : dilute * old[there]);
  const wrong = rounded(rounded(target) - old[here]);
  const nudge = `${num(size)} × ${term(wrong)}`;
  const weights = [...old];
  const pieces = new Map([[here, ` + ${nudge}`]]);
  const terms = { [here]: [size * wrong] };
  weights[here] += size * wrong;
  if (state.full_gradient && !over) {
    weights[there] -= dilute * size * wrong;
    terms[there] = [...(terms[there] ?? []), dilute * size * wrong];
    pieces.set(there, `${pieces.get(there) ?? ""} − ${num(dilute)} × ${nudge}`);
  }
  const future = `${num(reward)} + ${num(dilute)} × ${term(old[there])}`;
  const lines = [
    `target = ${over ? "the reward alone" : future} ${equals(target)}`,
    `how wrong = ${num(target)} − ${term(old[here])} = ${num(wrong)}`,
    ...[...pieces].map(
      ([group, piece]) =>
        `weight ${group} = ${num(old[group])}${piece} ${equals(weights[group], 9, terms[group])}`,
    ),
  ];
  return { here, there, weights, words: lines.join("\n") };
}

/** @type {Draw<Settings, Data>} */
function draw(state, data, width) {
  const { here, there, weights, words } = takeStep(state, data);
  const reach = 2 * Math.ceil(Math.max(1, ...[...weights, ...data.weights].map(Math.abs)) / 2);
  const x = scale(-0.5, weights.length - 0.5, 38, width - 6);
  const y = scale(-reach, reach, 215, 48);
  const half = (x(1) - x(0)) / 2;
  const roles = new Map([[here, "left"]]);
  if (!state.game_over) roles.set(there, there === here ? "left, landed" : "landed");
  const steps = weights.flatMap((weight, group) => {
    const [from, to, old] = [x(group) - half + 2, x(group) + half - 2, data.weights[group]];
    if (Math.abs(weight - old) < 1e-9) return [rule(from, y(old), to, y(old), "blue", 4)];
    return [
      rule(from, y(old), to, y(old), "blue", 1.5, DASHED),
      rule(from, y(weight), to, y(weight), "blue", 4),
      ...arrow(x(group), y(old), x(group), y(weight), "orange", 2.5, { "data-mark": "moved" }),
    ];
  });
  const ticks = [-reach, -reach / 2, 0, reach / 2, reach];
  return {
    height: 256,
    marks: [
      ...[...roles].flatMap(([group, role]) => {
        const top = group === here ? 14 : 30;
        return [
          box(x(group) - half, top + 8, 2 * half, y.start - top - 8, "wash"),
          label(clamp(x(group), 0, width - 3.4 * role.length), top, role),
        ];
      }),
      ...axes(x, y, range(weights.length), ticks, "group", ""),
      ...steps,
    ],
    words,
    controls: { landed: { disabled: state.game_over } },
  };
}

export default explorer(draw);
