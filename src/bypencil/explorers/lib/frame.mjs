// The usual kind of view: a function from the settings to a drawing and its result in words.

import { playButton } from "./animation.mjs";
import { button, h } from "./dom.mjs";
import { followDrags } from "./drag.mjs";
import { view } from "./shell.mjs";
import { mark } from "./svg.mjs";

/** @import { Control, Draw, Frame, Options, Settings, Shell, Slider, View } from "./types.mjs" */

/** @param {Control} control */
function extremes(control) {
  if (control.kind === "choice") return control.options.map(([value]) => value);
  return control.kind === "checkbox" ? [false, true] : [control.min, control.max];
}

// Keep room for the longest words that any one control brings, so that the page does not jump.
/** @type {(shell: Shell, wordsFor: (settings: Settings) => string) => void} */
function reserveWords(shell, wordsFor) {
  const { words, controls } = shell;
  const probe = h("p", { className: "bp-words", ariaHidden: "true" });
  const ends = controls.flatMap((spec) => extremes(spec).map((end) => ({ [spec.name]: end })));
  words.after(probe);
  const heights = [{}, ...ends].map((changes) => {
    const text = wordsFor({ ...shell.settings(), ...changes });
    probe.textContent = text.replace(/$/gm, " 0000"); // numbers between the ends run longer
    return probe.offsetHeight;
  });
  probe.remove();
  words.style.minHeight = `${Math.max(...heights)}px`;
}

/**
 * Make an anywidget view from `draw(settings, data, width, tallest)`, which returns
 * { height, marks, words }. docs/explorers.md has what else it may return, and the options.
 * @template {Settings} S
 * @template D
 * @overload
 * @param {Draw<S, D>} draw
 * @param {NoInfer<Options<S, D>>} [options]
 * @returns {View}
 */
/**
 * @param {Draw} draw
 * @param {Options} options
 */
export function explorer(draw, { play, derived = [], actions = [] } = {}) {
  return view((shell) => {
    const { data, words } = shell;
    const drawing = mark("svg", { class: "bp-drawing", role: "img" });
    let room = shell.room();
    /** @type {Frame} */
    let frame;
    let wordsFitted = "";

    function redraw() {
      frame = draw(shell.settings(), data, room.width, room.height);
      drawing.setAttribute("viewBox", `0 0 ${room.width} ${frame.height}`);
      drawing.ariaLabel = `${shell.title}. ${frame.words}`;
      drawing.style.cursor = frame.cursor ?? (frame.drag ? "ew-resize" : "");
      drawing.replaceChildren(...frame.marks);
      words.textContent = frame.words;
      shell.show(frame.controls);
      for (const { name, element } of buttons) {
        element.disabled = frame.controls?.[name]?.disabled ?? false;
      }
    }
    // Drawing at the true width keeps the text the same size on a phone.
    function refit() {
      shell.stage.style.minHeight = "";
      room = shell.room();
      if (wordsFitted !== `${room.width} ${room.zoom}`) {
        wordsFitted = `${room.width} ${room.zoom}`;
        reserveWords(shell, (settings) => draw(settings, data, room.width, room.height).words);
      }
      redraw();
      // In a low frame the card scrolls, since shrinking the drawing would shrink its text.
      if (frame.height > room.height * room.zoom) shell.stage.style.minHeight = `${frame.height}px`;
    }

    for (const spec of derived)
      shell.addControl({ max: spec.min, ...spec }, (to) =>
        spec.set(Number(to), shell.settings(), data),
      );
    const buttons = actions.map(({ label, name = label, run }) => ({
      name,
      element: button(label, () => shell.change(run(shell.settings(), data), true)),
    }));
    const row = buttons.map(({ element }) => element);
    if (play) {
      const { max } = /** @type {Slider} */ (shell.controls.find(({ name }) => name === play.name));
      row.unshift(playButton(shell, play, () => frame.controls?.[play.name]?.max ?? max));
    }
    if (row.length) shell.panel.append(h("div", { className: "bp-actions" }, ...row));

    followDrags(drawing, (x, y) => {
      const [before, changesAt] = [shell.settings(), frame.drag?.(x, y)];
      const undo = () => shell.change(before);
      return changesAt && { move: (...to) => shell.change(changesAt(...to), true), undo };
    });
    shell.stage.append(drawing);
    shell.on("change", redraw);
    shell.on("resize", refit);
    refit();
  });
}
