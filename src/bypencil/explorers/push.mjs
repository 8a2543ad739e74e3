import { part } from "./lib/dom.mjs";
import { describe, makeBoard, setText } from "./lib/pusht/board.mjs";
import { distance, score } from "./lib/pusht/geometry.mjs";
import { Motion } from "./lib/pusht/motion.mjs";
import { KEYS_HELP, steering } from "./lib/pusht/steering.mjs";
import { view } from "./lib/shell.mjs";

const INVITATION = "Drag the blue hand, and push the T onto the green goal.";
const WON = "The T is home. Press Reset to push it again.";

export default view((shell) => {
  const { scene, start } = shell.data;
  const board = makeBoard(scene);
  const spoken = part("span", { className: "bp-spoken" });
  const seen = part("span");
  let motion;

  const isWon = () => score(scene, motion.world.situation) === 1;
  const clock = shell.ticker((seconds) => {
    reader.glide(seconds);
    motion.run(seconds, () => (isWon() ? null : reader.target()));
    const [before, target] = [board.situation, reader.target()];
    board.show(motion.now, target);
    const hasArrived = distance(board.situation, target) < 0.01;
    const isStill = seconds > 0 && distance(before, board.situation) < 0.001;
    if (!isStill || !(hasArrived || isWon())) return;
    clock.stop();
    board.show(motion.now);
    if (isWon()) setText(seen, WON);
    if (board.svg.matches(":focus-visible")) setText(spoken, describe(scene, motion.now));
  });
  const reader = steering(scene, board, {
    isOn: () => seen.textContent !== WON,
    touched() {
      board.svg.classList.remove("bp-waiting");
      if (!clock.isRunning()) clock.start();
    },
  });
  function begin() {
    clock.stop();
    motion = new Motion(scene, start);
    reader.rest(start);
    board.show(start);
    board.svg.classList.add("bp-waiting");
    setText(seen, INVITATION);
    setText(spoken, "");
  }

  board.svg.ariaLabel = `The Push-T table. ${KEYS_HELP}`;
  const readings = part("div", { className: "bp-readings" }, board.numbers, board.meter);
  shell.stage.append(part("div", { className: "bp-push" }, board.svg, readings));
  shell.words.append(seen, " ", spoken);
  shell.on("reset", begin);
  begin();
});
