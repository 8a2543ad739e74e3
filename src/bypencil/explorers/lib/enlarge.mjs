// An explorer that fills the window, with its text scaled to match.
import { button } from "./dom.mjs";

const FITS = { width: 800, height: 540 }; // what an explorer needs at its usual size

/**
 * How many times its usual size everything in `el` should be.
 * @param {HTMLElement} el
 */
export function zoomOf(el) {
  if (!el.classList.contains("bp-filling")) return 1;
  return Math.max(1, Math.min(innerWidth / FITS.width, innerHeight / FITS.height));
}

/** @type {(el: HTMLElement, signal: AbortSignal) => HTMLElement} */
export function enlargeButton(el, signal) {
  const element = button("Enlarge", () => (el.popover ? leave() : enter()), "bp-tool");

  function enter() {
    // This keeps the page's scroll position.
    el.parentElement?.style.setProperty("min-height", `${el.parentElement.offsetHeight}px`);
    el.popover = "manual"; // above everything, however its surroundings are styled
    el.classList.add("bp-filling");
    el.showPopover();
    element.textContent = "Close";
    element.focus();
  }
  function leave() {
    if (!el.popover) return;
    el.popover = null;
    el.classList.remove("bp-filling");
    el.parentElement?.style.removeProperty("min-height");
    element.textContent = "Enlarge";
    element.focus({ preventScroll: true });
  }
  /**
   * @type {<K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K])
   *   => void) => void}
   */
  const listen = (name, listener) => addEventListener(name, listener, { capture: true, signal });
  listen("keydown", ({ key }) => key === "Escape" && leave());
  listen("focusin", ({ target }) => {
    const isOutside = el.popover && target instanceof Node && !el.contains(target);
    if (isOutside) el.querySelectorAll("input, select, button")[0].focus();
  });
  return element;
}
