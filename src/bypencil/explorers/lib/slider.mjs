// A slider, with a box beside it to type its value in.

import { read, Unreadable } from "./answer-parser.mjs";
import { h } from "./dom.mjs";
import { isDeliberate } from "./drag.mjs";
import { clamp, nearest, num } from "./svg.mjs";

/** @import { Adjustment, Host, Input, Slider } from "./types.mjs" */

const THUMB_WIDTH = 16; // pixels of the track that a drag cannot use
const ROUND = [100, 50, 10, 5]; // steps

/**
 * Where one pixel spans several steps, snaps a drag to the initial value or to a round number.
 * @type {(range: HTMLInputElement, initial: number) => number}
 */
function snapped(range, initial) {
  const [value, min, max, step] = [range.value, range.min, range.max, range.step].map(Number);
  const pixel = step * Math.ceil((max - min) / step / (range.clientWidth - THUMB_WIDTH));
  if (pixel <= step || value <= min || value >= max) return value;
  const round = ROUND.map((steps) => steps * step * Math.round(value / (steps * step)));
  /** @param {number} mark */
  const isNear = (mark) => Math.abs(mark - value) <= 0.501 * pixel && min <= mark && mark <= max;
  return [initial, ...round].find(isNear) ?? value;
}

/**
 * Calls `set(place)` as the reader moves `range`, but not for a finger that is scrolling.
 * @type {(range: HTMLInputElement, initial: number, host: {set: (place: number) => void, restore:
 *   () => void}) => void}
 */
function followRange(range, initial, { set, restore }) {
  /** @type {{event: PointerEvent, live: boolean, place?: number} | null} */
  let press = null;
  const release = () => {
    press = null;
  };
  range.onpointerdown = (event) => {
    press = { event, live: event.pointerType !== "touch" };
  };
  range.oninput = () => {
    if (!press) return set(range.valueAsNumber);
    press.place = snapped(range, initial);
    return press.live ? set(press.place) : restore();
  };
  /** @param {PointerEvent} event */
  function follow(event) {
    if (!press || press.live || !isDeliberate(press.event, event)) return;
    press.live = true;
    if (press.place !== undefined) set(press.place);
  }
  range.onpointermove = follow;
  range.onpointerup = (event) => {
    follow(event);
    release();
  };
  // A scroll cancels the pointer at once, but the browser may drag the slider until the touch ends.
  for (const end of ["touchend", "touchcancel", "keydown"]) range.addEventListener(end, release);
}

/** @type {(spec: Slider, host: Host) => Input} */
export function slider(spec, { id, set, hold, note }) {
  const { name, label, min, max, step, whole = Number.isInteger(step) } = spec;
  /** @type {Adjustment} */
  let shown = {};
  let typing = false;
  const range = h("input", { type: "range", id, name, step: `${step}` });
  followRange(range, Number(spec.value), {
    set: (place) => set((shown.stops ?? shown.notches)?.[place] ?? place),
    restore: () => show(shown),
  });

  // The placeholder is the box's accessible name, so that the label refers only to the slider.
  const box = h("input", { type: "text", className: "bp-reading", placeholder: label });
  Object.assign(box, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  if (min >= 0) box.inputMode = "decimal"; // that keypad has no minus sign
  box.onfocus = () => {
    hold();
    box.select();
  };
  box.oninput = () => {
    typing = true;
  };
  /** @param {number} typed */
  function applyTyped(typed) {
    const { stops, meanings, unit = 1, max: top = max } = shown;
    const listed = stops ?? meanings;
    const wanted = typed / unit;
    const place = listed
      ? nearest(listed, typed)
      : clamp(whole ? Math.round(wanted) : wanted, min, top);
    set(stops?.[place] ?? place);
    if ((listed?.[place] ?? place) === wanted) return note("");
    if (listed) return note(`The nearest to ${num(typed)} is ${num(listed[place])}.`);
    const ends = `from ${num(min * unit)} to ${num(top * unit)}`;
    return note(`${label} takes ${whole ? "whole " : ""}numbers ${ends}.`);
  }
  function commit() {
    if (!typing) return;
    typing = false;
    try {
      const kind = Number.isInteger(step) && !shown.unit ? "whole" : "number";
      applyTyped(Number(read(box.value, kind)));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      show(shown);
      note(`${label} needs a number. ${error.message}`);
    }
  }
  box.onblur = commit;
  box.onchange = commit;
  box.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    commit();
    box.select(); // so that the next number replaces this one
  });

  /** @param {Adjustment} now */
  function show(now) {
    shown = now;
    const { text, stops, meanings, unit = 1, max: top = max, disabled = false } = now;
    const value = Number(now.value);
    const [track, within] = [stops ?? now.notches, Math.min(value, top)];
    const place = track ? nearest(track, value) : within;
    const reading = text ?? num((stops ?? meanings)?.[place] ?? within * unit);
    Object.assign(range, track ? { min: 0, max: track.length - 1 } : { min, max: top });
    Object.assign(range, { value: place, ariaValueText: reading, disabled });
    box.disabled = disabled;
    if (!typing && box.value !== reading) box.value = reading;
  }
  const words = h("label", { htmlFor: id }, label);
  return { element: h("div", { className: "bp-slider" }, words, range, box), show };
}
