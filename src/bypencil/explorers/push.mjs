import { h, setText } from "./lib/dom.mjs";
import { distance, score } from "./lib/geometry.mjs";
import { view } from "./lib/shell.mjs";
import { describe, makeBoard } from "./playground/board.mjs";
import { KEYS_HELP, makeHandInput } from "./playground/hand-input.mjs";
import { Motion } from "./playground/motion.mjs";
import { makeMoveGuard } from "./playground/move-guard.mjs";

/** @import { Scene, Shell } from "./lib/types.mjs" */

/**
 * @typedef {Record<never, never>} Settings
 * @typedef {{scene: Scene, start: number[]}} Data
 */

const INVITATION = "Drag the blue hand, and push the T onto the green goal.";
const SETTLED = 0.3; // seconds
const WON = "The T is home. Press Reset to push it again.";

export default view((/** @type {Shell<Settings, Data>} */ shell) => {
  const { scene, start } = shell.data;
  const board = makeBoard(scene);
  const spoken = h("span", { className: "bp-spoken" });
  const seen = h("span");
  let motion = new Motion(scene, start);
  let [guard, stillFor] = [makeMoveGuard(scene, motion.world), 0];

  const isWon = () => score(scene, motion.world.situation) === 1;
  const clock = shell.ticker((seconds) => {
    handInput.glide(seconds);
    const goesOn = motion.run(seconds, () => (isWon() ? null : handInput.decide(guard)));
    stillFor = distance(board.situation, motion.now) < 0.01 ? stillFor + seconds : 0;
    board.show(motion.now, handInput.target());
    if (goesOn && stillFor < SETTLED) return;
    clock.stop();
    board.show(motion.now);
    if (isWon()) setText(seen, WON);
    if (board.svg.matches(":focus-visible")) setText(spoken, describe(scene, motion.now));
  });
  const handInput = makeHandInput(scene, board, {
    isOn: () => seen.textContent !== WON,
    touched() {
      board.svg.classList.remove("bp-waiting");
      stillFor = 0;
      if (!clock.isRunning()) clock.start();
    },
  });
  function begin() {
    clock.stop();
    motion = new Motion(scene, start);
    guard = makeMoveGuard(scene, motion.world);
    handInput.rest(start);
    board.show(start);
    board.svg.classList.add("bp-waiting");
    setText(seen, INVITATION);
    setText(spoken, "");
  }

  board.svg.ariaLabel = `The Push-T table. ${KEYS_HELP}`;
  const readings = h("div", { className: "bp-readings" }, board.numbers, board.meter);
  shell.stage.append(h("div", { className: "bp-push" }, board.svg, readings));
  shell.words.append(seen, " ", spoken);
  shell.on("reset", begin);
  begin();
});
