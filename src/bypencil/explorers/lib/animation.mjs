// Animation, at the screen's rate.
import { button } from "./dom.mjs";

/** @import { Play, Shell, Slider, Ticker } from "./types.mjs" */

const MAX_FRAME_SECONDS = 0.1; // so that a stall causes no jump

/**
 * Once started, calls `step(seconds)` for each frame in which `el` can be seen.
 * @type {(el: Element, step: (seconds: number) => void) => Ticker}
 */
export function ticker(el, step) {
  let [running, inView, request, before] = [false, true, 0, 0];

  /** @param {number} now */
  function frame(now) {
    const seconds = Math.min((now - (before || now)) / 1000, MAX_FRAME_SECONDS);
    before = now;
    request = requestAnimationFrame(frame);
    step(seconds);
  }
  function refresh() {
    cancelAnimationFrame(request);
    before = 0;
    if (running && inView && !document.hidden) request = requestAnimationFrame(frame);
  }
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1).isIntersecting;
    refresh();
  });
  /** @param {boolean} on */
  function run(on) {
    running = on;
    observer.disconnect();
    if (on) observer.observe(el);
    document[on ? "addEventListener" : "removeEventListener"]("visibilitychange", refresh);
    refresh();
  }
  return { start: () => run(true), stop: () => run(false), isRunning: () => running };
}

/**
 * A Play button that moves the slider `name` along, `by` so much `every` so many milliseconds.
 * @type {(shell: Shell, play: Play, highest: () => number) => HTMLButtonElement}
 */
export function playButton(shell, { name, every, by = 1, loop = false, auto = false }, highest) {
  const { min } = /** @type {Slider} */ (shell.controls.find((spec) => spec.name === name));
  let elapsed = 0;
  const clock = shell.ticker((seconds) => {
    elapsed += 1000 * seconds;
    const steps = Math.floor(elapsed / every);
    if (!steps) return;
    elapsed -= steps * every;
    const now = Number(shell.settings()[name]);
    const next = now >= highest() && loop ? min : Math.min(now + steps * by, highest());
    if (next >= highest() && !loop) play(false);
    shell.change({ [name]: next });
  });
  /** @param {boolean} on */
  function play(on) {
    clock[on ? "start" : "stop"]();
    element.textContent = on ? "Pause" : "Play";
    shell.words.ariaLive = on ? "off" : "polite"; // a screen reader cannot keep up
  }
  const element = button("Play", () => {
    if (!clock.isRunning() && Number(shell.settings()[name]) >= highest())
      shell.change({ [name]: min });
    play(!clock.isRunning());
  });
  element.classList.add("bp-play");
  shell.on("reset", () => play(false));
  shell.on("input", (changes) => name in changes && play(false));
  const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (auto && !prefersReducedMotion && !shell.model.link) play(true); // a shared link opens paused
  return element;
}
