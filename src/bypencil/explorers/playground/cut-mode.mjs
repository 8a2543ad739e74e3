// Cut: the reader's own safe-list, and any pair of it replayed on the table.
import { button, h } from "../lib/dom.mjs";
import { count, lineSpan, num } from "../lib/svg.mjs";
import { drawTargets } from "../lib/table.mjs";
import { drawGhost } from "./board.mjs";
import { cut, locate } from "./diary.mjs";
import { between } from "./motion.mjs";

/** @import { Diary } from "./diary.mjs" */
/** @import { Mode, Playground, Shared } from "./types.mjs" */

const LISTED = 5; // runs of the safe-list that are written out

/** @param {Diary} diary */
function safeList({ spans }) {
  const runs = spans
    .filter(({ pairs }) => pairs)
    .map(({ line, pairs }) => (pairs > 1 ? `${line}–${line + pairs - 1}` : `${line}`));
  if (runs.length > LISTED) runs.splice(LISTED - 1, runs.length - LISTED, "…");
  return runs.join(", ") || "empty";
}

/** @type {(shell: Playground, shared: Shared) => Mode} */
export function cutMode(shell, { board, store, strip, showWords, showBanner, showTicks }) {
  const { scene } = shell.data;
  const [total, listing] = [h("b"), h("span")];
  /** @type {ReturnType<typeof locate> & {window: number}} */
  let pair;
  let time = 0;

  function draw() {
    const { game, tick, line, window } = pair;
    const [before, after] = [Math.floor(time), Math.ceil(time)];
    board.show(between(game.situations[tick + before], game.situations[tick + after], time % 1));
    board.over.replaceChildren(...drawTargets(game.decisions.slice(tick, tick + window), after));
    showTicks(`line ${num(line + Math.max(after - 1, 0))}`);
  }
  const clock = shell.ticker((seconds) => {
    time = Math.min(time + seconds / (scene.steps * scene.seconds), pair.window);
    if (time === pair.window) clock.stop();
    draw();
  });
  function replay() {
    time = 0;
    clock.start();
  }
  const again = button("Replay this pair", replay);

  function update() {
    const { window, slot: wanted } = shell.settings();
    const diary = cut(store.games, window);
    const slot = Math.min(wanted, diary.pairs - 1);
    total.textContent = count(diary.pairs, "pair");
    listing.textContent = `Safe-list: ${safeList(diary)}`;
    again.disabled = !diary.pairs;
    clock.stop();
    if (!diary.pairs) {
      for (const layer of [board.under, board.over]) layer.replaceChildren();
      showTicks("");
      strip.point();
      showBanner(diary.lines ? "No window fits" : "Nothing to cut yet");
      showWords(
        diary.lines
          ? `A window of ${window} is longer than each of your games, so there are no pairs.`
          : "Your diary is empty. Open Play, push the T, and press Keep game.",
      );
      return { slot: { max: 0, disabled: true } };
    }
    [pair, time] = [{ ...locate(diary, slot), window }, 0];
    const { game, number, tick, line } = pair;
    board.under.replaceChildren(drawGhost(scene, game.situations[tick]));
    strip.point(game, tick, window);
    showBanner("");
    showWords(
      `Slot ${num(slot)} holds line ${num(line)}, in game ${number}. The dotted outline is its ` +
        `question. Its answer is the orange ${window > 1 ? "dots" : "dot"}, from ${lineSpan(line, window)}.`,
    );
    draw();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) replay();
    return { slot: { max: diary.pairs - 1 } };
  }

  return {
    help: "It replays the pair in the chosen slot.",
    settings: ["window", "slot"],
    panel: [
      h("p", { className: "bp-pairs" }, total, listing),
      h("div", { className: "bp-actions" }, again),
    ],
    update,
    leave: clock.stop,
  };
}
