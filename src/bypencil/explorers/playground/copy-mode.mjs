// Copy: the copier plays live, and the reader may snatch the T from it.
import { button, h, setText } from "../lib/dom.mjs";
import { followDrags } from "../lib/drag.mjs";
import * as geometry from "../lib/geometry.mjs";
import { count, mark, num, range } from "../lib/svg.mjs";
import { drawEnvelope, drawTargets } from "../lib/table.mjs";
import { drawGhost } from "./board.mjs";
import { Copier, isStudied, study } from "./copier.mjs";
import { unpack } from "./diary.mjs";
import { takeArrow } from "./hand-input.mjs";
import { Motion } from "./motion.mjs";
import { mapInSlices } from "./time-slices.mjs";

/** @import { Game } from "./diary.mjs" */
/** @import { Mode, Playground, Shared } from "./types.mjs" */

/**
 * @typedef {{kind: string, ticks: number, limit: number, best: number, given?: number, isOver:
 *   boolean}} Run
 */

const { clearPlace, freshStart, gapTo, poseOf, score, scoreText, withinWalls } = geometry;
const NEAR = 4; // table units between a familiar start and the recorded one, each way at most
const GRIP = 25; // table units round the T that count as pressing it
const KEY_STEP = 30;
const ENVELOPES_WIDTH = 320; // the width that the envelopes are drawn in

/**
 * Up to 16 envelopes stand in two rows of 8, and more are drawn smaller.
 * @type {(total: number, opened: number) => SVGElement[]}
 */
function drawEnvelopes(total, opened) {
  const across = total > 16 ? 16 : 8;
  const pitch = ENVELOPES_WIDTH / across;
  const [wide, tall] = [0.82 * pitch, 0.5 * pitch];
  return range(total).map((index) => {
    const row = total > 8 ? Math.floor(index / across) : 0.5;
    const [x, y] = [1 + pitch * (index % across), 20 + 31 * row - tall / 2];
    return drawEnvelope(x, y, wide, tall, index < opened);
  });
}

/** @type {(shell: Playground, shared: Shared) => Mode} */
export function copyMode(shell, { board, store, strip, showWords, showBanner, showTicks }) {
  const { scene, opening } = shell.data;
  const envelopes = mark("svg", { viewBox: `0 0 ${ENVELOPES_WIDTH} 63`, "aria-hidden": true });
  const borrowing = h("p", { className: "bp-borrowed" });
  let [isOn, visits, isPreparing] = [false, 0, false];
  /** @type {[number[] | null, Game[], Run | null]} */
  let [held, practice, run] = [null, [], null];
  let [motion, copier] = [new Motion(scene, opening), new Copier(scene, opening)];

  function games() {
    const { source } = shell.settings();
    return [...(source === "practice" ? [] : store.games), ...(source === "mine" ? [] : practice)];
  }
  const isFetched = () => shell.settings().source === "mine" || practice.length > 0;
  const isLoaded = () => isFetched() && games().every(isStudied);
  const canPlay = () =>
    isLoaded() && games().some((game) => game.length >= shell.settings().window);
  const situation = () => (held ? [...motion.now.slice(0, 2), ...held] : motion.now);

  function drawPlan() {
    const { borrowed, opened } = copier;
    const sealed = borrowed?.plan.length ?? shell.settings().window;
    envelopes.replaceChildren(...drawEnvelopes(sealed, opened));
    board.over.replaceChildren(...(borrowed ? drawTargets(borrowed.plan, opened) : []));
    board.under.replaceChildren();
    strip.point(borrowed?.game, borrowed?.tick, sealed);
    showTicks(run ? `tick ${num(run.ticks)}` : "");
    if (!borrowed) return setText(borrowing, `${count(sealed, "envelope")} to fill\nat each look`);
    const { game, tick } = borrowed;
    /** @type {[string, Game[]]} */
    const [whose, list] = game.id ? ["your", store.games] : ["practice", practice];
    const name = list.includes(game) ? `${whose} game ${list.indexOf(game) + 1}` : "a deleted game";
    board.under.append(drawGhost(scene, game.situations[tick]));
    setText(borrowing, `${opened ? "Borrowed from" : "Thinking about"}\n${name}, tick ${tick}`);
  }
  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    clock[isRunning ? "start" : "stop"]();
    pause.textContent = isRunning || !run || run.isOver ? "Pause" : "Go on";
    pause.disabled = !run || run.isOver;
    board.svg.dataset.state = isRunning ? "copying" : run?.isOver ? "copied" : "stopped";
  }
  /** @param {number[]} start */
  function setTable(start) {
    [motion, copier] = [new Motion(scene, start), new Copier(scene, start)];
    board.show(start);
  }

  /** @param {Run} run */
  function decide(run) {
    if (held) motion.place(held);
    const now = motion.world.situation;
    const points = held ? 0 : score(scene, now);
    run.best = Math.max(run.best, points);
    const isLost = poseOf(now).some((value, axis) => axis < 2 && (value < 0 || value > scene.side));
    if (points === 1 || isLost || (run.ticks >= run.limit && !held)) return null;
    const target = copier.decide(now, { ...shell.settings(), games: games() });
    run.ticks++;
    drawPlan();
    return target;
  }
  /** @param {number} given */
  function reportNoGain(given) {
    const isHome = given === 1;
    showBanner(isHome ? "You put the T home" : "The copier did no better");
    showWords(
      isHome
        ? "You put the T home yourself. Drag it away, and see if the copier can."
        : `You left the T at a score of ${scoreText(given)}, and the copier did no better.`,
    );
  }
  /** @param {Run} run */
  function finish(run) {
    run.isOver = true;
    setRunning(false);
    motion.place(withinWalls(scene, poseOf(motion.now))); // a careless hand can push it through
    if (run.given && scoreText(run.best) === scoreText(run.given)) return reportNoGain(run.given);
    const isWon = run.best === 1;
    const result = isWon
      ? `It won in ${count(run.ticks, "tick")}.`
      : `Its best score was ${scoreText(run.best)}.`;
    const next = {
      familiar: "Now try a fresh start, which is in no recording.",
      fresh: isWon
        ? "Drag the T away, and see if it recovers."
        : "It can only repeat what is in its diary. Give it more games, or the practice diary.",
    }[run.kind];
    showBanner(isWon ? "The copier won" : `Best score ${scoreText(run.best)}`);
    return showWords(
      copier.borrowed || isWon ? `${result} ${next ?? ""}` : "It found no move to copy.",
    );
  }
  const clock = shell.ticker((seconds) => {
    if (run && !motion.run(seconds, decide.bind(null, run))) finish(run);
    board.show(situation());
  });

  /** @type {(kind: string, start: number[], limit: number, words: string) => void} */
  function begin(kind, start, limit, words) {
    setTable(start);
    run = { kind, ticks: 0, limit: Math.max(limit, scene.mostTicks), best: 0, isOver: false };
    showBanner("");
    showWords(
      `${words} The dotted outline is the moment that it borrows. Try dragging the T away.`,
    );
    setRunning(true);
  }
  function familiarGame() {
    const fitting = games().filter(({ length }) => length >= shell.settings().window);
    const mine = fitting.filter(({ id }) => id).reverse();
    const offered = mine.length ? mine : fitting;
    return offered[visits % offered.length];
  }
  function beginFamiliar() {
    const [game, { window, thinking }] = [familiarGame(), shell.settings()];
    const [x, y, ...pose] = game.start.map(
      (value, index) => value + (index < 4 ? NEAR * (2 * Math.random() - 1) : 0),
    );
    const name = game.id
      ? `your game ${store.games.findIndex(({ id }) => id === game.id) + 1}`
      : "a practice game";
    const limit = 1.2 * game.length * (1 + thinking / window);
    visits++;
    begin("familiar", [x, y, ...clearPlace(scene, pose, [x, y])], limit, `It starts near ${name}.`);
  }
  const beginFresh = () => begin("fresh", freshStart(scene), 0, "It has never seen this start.");

  /** @param {number[]} pose */
  function drop(pose) {
    held = null;
    motion.place(clearPlace(scene, pose, motion.world.situation));
    board.show(motion.now);
    const sealed = (copier.borrowed?.plan.length ?? 0) - copier.opened;
    if (!canPlay()) return;
    const given = score(scene, motion.world.situation);
    run = { kind: "moved", ticks: 0, limit: scene.mostTicks, best: given, given, isOver: false };
    showBanner("");
    showWords(
      sealed
        ? `You moved the T. The copier opens ${count(sealed, "more envelope")} before it looks.`
        : "You moved the T, and the copier is about to look.",
    );
    setRunning(true);
  }
  followDrags(board.svg, (pressX, pressY) => {
    const [x, y, twist] = poseOf(board.situation);
    if (!isOn || gapTo(scene, [pressX, pressY], [x, y, twist]) > GRIP) return undefined;
    /** @type {(toX: number, toY: number) => void} */
    function move(toX, toY) {
      held = withinWalls(scene, [x + toX - pressX, y + toY - pressY, twist]);
      board.show(situation());
    }
    return { move, undo: () => move(pressX, pressY), end: () => isOn && held && drop(held) };
  });
  board.svg.addEventListener("keydown", (event) => {
    const way = isOn && takeArrow(event);
    const [x, y, twist] = poseOf(board.situation);
    if (way) drop([x + KEY_STEP * way[0], y + KEY_STEP * way[1], twist]);
  });

  async function prepare() {
    isPreparing = true;
    try {
      if (!isFetched())
        practice = unpack(scene, await (await shell.load("practice.bin")).arrayBuffer());
    } catch {
      if (isOn && !isFetched()) {
        showBanner("");
        showWords("The practice diary could not be fetched. Press either start to try again.");
      }
    }
    // Index the games now, so that the first look does not stall an animation frame.
    if (isFetched()) await mapInSlices(games(), (game) => study(scene, game));
    isPreparing = false;
    if (isOn && isFetched()) update();
  }
  /** @type {(banner: string, words: string) => void} */
  function wait(banner, words) {
    run = null;
    setTable(canPlay() ? familiarGame().start : board.situation);
    setRunning(false);
    drawPlan();
    showBanner(banner);
    showWords(words);
  }
  function update() {
    const { source, window } = shell.settings();
    familiar.disabled = isLoaded() && !canPlay();
    fresh.disabled = familiar.disabled;
    if (!isLoaded()) {
      wait("Reading the diary…", "The copier is reading its diary.");
      if (!isPreparing) prepare();
      return undefined;
    }
    if (!games().length) return wait("Nothing to copy yet", "Keep a game, or choose Practice.");
    if (!canPlay()) return wait("No window fits", `No game is as long as a window of ${window}.`);
    if (run && !run.isOver) return undefined;
    const theirs = source === "mine" ? "" : `${num(practice.length)} practice games`;
    const mine = source === "practice" ? "" : `your ${count(store.games.length, "game")}`;
    const diary = [mine, theirs].filter(Boolean).join(" and ");
    return wait("Press Familiar start", `The copier knows ${diary}, and nothing else.`);
  }

  /** @param {() => void} begins */
  const starter = (begins) => () => (canPlay() ? begins() : update());
  const familiar = button("Familiar start", starter(beginFamiliar), "bp-button bp-lead");
  const fresh = button("Fresh start", starter(beginFresh));
  const pause = button("Pause", () => setRunning(!clock.isRunning()));

  return {
    help: "The copier is playing. Arrow keys move the T.",
    settings: ["window", "thinking", "source"],
    panel: [
      h("div", { className: "bp-actions" }, familiar, fresh, pause),
      h("div", { className: "bp-plan" }, envelopes, borrowing),
    ],
    enter() {
      [isOn, run, visits] = [true, null, 0];
      board.block.setAttribute("data-handle", "");
    },
    update,
    leave() {
      [isOn, held] = [false, null];
      clock.stop();
      board.block.removeAttribute("data-handle");
    },
  };
}
