// Dragging on a drawing, with a mouse or a finger.

/** @import { Point } from "./types.mjs" */

/**
 * @typedef {{move: (x: number, y: number) => void, undo?: () => void, end?: () => void}} Drag
 * @typedef {Drag & {press: PointerEvent, live: boolean, free: boolean}} Held
 */

const SLOP = 10; // pixels that a finger may wander before it means anything

/**
 * Where a pointer event is, as [x, y] in the drawing's own units.
 * @type {(svg: SVGSVGElement, event: PointerEvent) => Point}
 */
function svgPoint(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * Whether a finger that came down at `press` has now tapped or gone sideways, and not scrolled.
 * @type {(press: PointerEvent, event: PointerEvent) => boolean}
 */
export function isDeliberate(press, event) {
  const across = Math.abs(event.clientX - press.clientX);
  const down = Math.abs(event.clientY - press.clientY);
  const isTap = event.type === "pointerup" && Math.max(across, down) < SLOP;
  return isTap || (across > SLOP && across > 1.5 * down);
}

/**
 * A press calls `begin(x, y)`, which returns `{ move(x, y), undo(), end() }`, or nothing to let it
 * pass. Only `move` is needed. A finger may mean to scroll, so it counts only once it taps or moves
 * sideways, unless it lands on a mark that has `data-handle`.
 * @type {(svg: SVGSVGElement, begin: (x: number, y: number) => Drag | false | undefined) => void}
 */
export function followDrags(svg, begin) {
  /** @type {Held | null} */
  let active = null;

  svg.addEventListener("pointerdown", (event) => {
    const drag = event.button === 0 && event.isPrimary && begin(...svgPoint(svg, event));
    if (!drag) return;
    svg.setPointerCapture(event.pointerId);
    const live = event.pointerType === "mouse";
    const free = event.target instanceof Element && !!event.target.closest("[data-handle]");
    active = { ...drag, press: event, live, free };
    if (live) active.move(...svgPoint(svg, event));
  });
  svg.addEventListener("touchstart", (event) => active?.free && event.preventDefault(), {
    passive: false,
  });

  /** @typedef {(held: Held, event: PointerEvent) => void} Step */
  /** @type {Step} */
  function follow(held, event) {
    held.live ||= held.free || isDeliberate(held.press, event);
    if (held.live) held.move(...svgPoint(svg, event));
  }
  /** @param {Held} held */
  function release({ end }) {
    active = null;
    end?.();
  }
  /**
   * @param {"pointermove" | "pointerup" | "pointercancel" | "lostpointercapture"} name
   * @param {Step} step
   */
  const whileHeld = (name, step) =>
    svg.addEventListener(name, (event) => {
      if (event.pointerId === active?.press.pointerId) step(active, event);
    });
  whileHeld("pointermove", follow);
  whileHeld("pointerup", (held, event) => held.live || follow(held, event));
  whileHeld("pointerup", release);
  whileHeld("pointercancel", ({ live, undo }) => live && undo?.()); // it became a scroll
  whileHeld("pointercancel", release);
  // A context menu can take the pointer away.
  whileHeld("lostpointercapture", (held, { target }) => target === svg && release(held));
}
