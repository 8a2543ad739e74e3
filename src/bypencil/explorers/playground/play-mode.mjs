// Play: the reader pushes, and every tick is written down.
import { button, h } from "../lib/dom.mjs";
import { freshStart, score, scoreText } from "../lib/geometry.mjs";
import { count, fixed, num } from "../lib/svg.mjs";
import { describe } from "./board.mjs";
import { draftOf } from "./game-store.mjs";
import { KEYS_HELP, makeHandInput } from "./hand-input.mjs";
import { Motion } from "./motion.mjs";
import { makeMoveGuard } from "./move-guard.mjs";

/** @import { Mode, Playground, Shared } from "./types.mjs" */

/** @typedef {"waiting" | "playing" | "paused" | "won" | "late"} State */

const IDLE = 50; // ticks without a move, after which the game pauses
const SETTLED = 6; // ticks without a move, after which a keyboard's reader is told where things are
const HOW = "Push the T onto the green goal. Drag the hand, or use the arrow keys.";

/** @type {(shell: Playground, shared: Shared) => Mode} */
export function playMode(shell, shared) {
  const { board, store, showWords, announce, showBanner, showTicks, offerUndo } = shared;
  const { scene, opening, longestGame } = shell.data;
  const draft = draftOf(shell);
  let [isOn, idle] = [false, 0];
  /** @type {[number[], number[], State]} */
  let [start, targets, state] = [opening, [], "waiting"];
  let motion = new Motion(scene, start);
  /** @type {ReturnType<typeof makeMoveGuard>} */
  let guard;

  const ticks = () => targets.length / 2;
  const isOver = () => state === "won" || state === "late";
  const scoreNow = () => score(scene, motion.world.situation);
  const record = () => ({ start, targets, score: scoreNow() });
  const ending = () => (scoreNow() === 1 ? "won" : ticks() >= longestGame ? "late" : null);

  function show(message = "") {
    if (!isOn) return;
    const seconds = fixed(ticks() * scene.steps * scene.seconds, 1);
    const choose = "Keep this game for your diary, or discard it.";
    const [banner, words] = {
      waiting: ["Drag the blue hand to start", HOW],
      playing: ["", "Recording ten ticks a second. Keep the game whenever you like, won or not."],
      paused: ["Paused. Drag the hand to go on", `Paused at tick ${num(ticks())}.`],
      won: [`You won in ${seconds} seconds!`, `You won, in ${count(ticks(), "tick")}! ${choose}`],
      late: ["Time is up", `Time is up, at a score of ${scoreText(scoreNow())}. ${choose}`],
    }[state];
    board.svg.dataset.state = state;
    board.svg.classList.toggle("bp-waiting", state === "waiting" || state === "paused");
    showBanner(banner);
    showWords(message || words);
    draw();
  }
  function draw() {
    board.show(motion.now, state === "playing" && handInput.target());
    showTicks(`tick ${num(ticks())} of ${num(longestGame)}`);
    keep.disabled = !ticks();
    discard.disabled = !ticks();
  }
  /** @type {(next: State, message?: string) => void} */
  function setState(next, message) {
    state = next;
    clock[state === "playing" ? "start" : "stop"]();
    draft.write(record());
    show(message);
  }
  /** @type {(game: {start: number[], targets: number[]}, message?: string) => void} */
  function load(game, message) {
    [start, targets] = [game.start, game.targets];
    motion = new Motion(scene, start);
    for (let index = 0; index < targets.length; index += 2)
      motion.world.step(targets.slice(index, index + 2));
    motion.skip();
    guard = makeMoveGuard(scene, motion.world);
    handInput.rest(motion.now);
    setState(ticks() ? (ending() ?? "paused") : "waiting", message);
  }
  /** @type {(from: number[], message: string) => void} */
  const begin = (from, message) => load({ start: from, targets: [] }, message);
  const pause = () => state === "playing" && setState("paused");

  function decide() {
    if (ending() || idle >= IDLE) return null;
    if (++idle === SETTLED) announce(describe(scene, motion.world.situation));
    const target = handInput.decide(guard);
    targets.push(...target);
    return target;
  }
  const clock = shell.ticker((seconds) => {
    handInput.glide(seconds);
    if (motion.run(seconds, decide)) draw();
    else setState(ending() ?? "paused");
  });
  const handInput = makeHandInput(scene, board, {
    isOn: () => isOn && !isOver(),
    touched() {
      idle = 0;
      if (state !== "playing") setState("playing");
    },
  });

  /**
   * Lets the undo button `label` restore the current game, and `other` the game it replaces.
   * @type {(label: string, other: string) => void}
   */
  function offerBack(label, other) {
    if (!ticks()) return;
    const game = record();
    offerUndo(label, () => {
      offerBack(other, label);
      shell.change({ mode: "play" });
      load(game, "Your game is back.");
    });
  }
  /** @param {number[]} next */
  function discardGame(next) {
    offerBack("Undo discard", "Back to newer game");
    begin(next, ticks() ? "Game discarded. Undo discard, under the table, brings it back." : "");
  }
  async function keepGame() {
    pause();
    await store.opened;
    if (!ticks()) return; // a second press, while the first was waiting
    try {
      store.keep(record());
    } catch (error) {
      showBanner("Your diary is full");
      return showWords(`${/** @type {Error} */ (error).message} This game is still on the table.`);
    }
    const next = store.games.length < 3 ? "Play another, or open Cut." : "Now open Cut, or Copy.";
    begin(freshStart(scene), `Kept as game ${num(store.games.length)}. ${next}`);
    showBanner(`Game ${num(store.games.length)} kept. Play again?`);
  }
  /** @type {(words: string, run: () => unknown, look?: string) => HTMLButtonElement} */
  const action = (words, run, look) =>
    button(
      words,
      async ({ detail: clicks }) => {
        await run();
        if (!clicks) board.svg.focus(); // a keyboard pressed it, and will want the table next
      },
      look,
    );
  const keep = action("Keep game", keepGame, "bp-button bp-lead");
  const discard = action("Discard", () => discardGame(start));
  const another = action("New game", () => discardGame(freshStart(scene)));

  const { signal } = shell;
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  addEventListener("pagehide", pause, { signal });
  // In another mode the game is out of sight, so Reset leaves it be.
  shell.on("reset", () => (isOn || !ticks()) && discardGame(opening));
  load(draft.read() ?? { start: opening, targets: [] });

  return {
    help: KEYS_HELP,
    panel: [h("div", { className: "bp-actions" }, keep, discard, another)],
    enter() {
      isOn = true;
      show();
    },
    leave() {
      pause();
      isOn = false;
      handInput.rest(motion.now);
    },
  };
}
