// An explorer that fills the screen, with type to match.
import { button } from "./dom.mjs";

const FITS = { width: 800, height: 540 }; // what an explorer needs at its usual size

/** How many times its usual size everything in `el` should be. */
export function zoomOf(el) {
  if (!el.classList.contains("bp-filling")) return 1;
  return Math.max(1, Math.min(innerWidth / FITS.width, innerHeight / FITS.height));
}

export function enlargeButton(el, signal) {
  const element = button("Enlarge", () => (el.popover ? leave() : enter()), "bp-tool");

  function enter() {
    el.parentElement.style.minHeight = `${el.parentElement.offsetHeight}px`; // keeps the scroll
    el.popover = "manual";
    el.classList.add("bp-filling");
    element.textContent = "Close";
    // An iPhone has no full screen, and a frame may refuse it. There, fill the window.
    const fillWindow = () => el.popover && el.showPopover();
    if (document.fullscreenEnabled) el.requestFullscreen().then(settle, fillWindow);
    else fillWindow();
    element.focus();
  }
  function leave() {
    if (!el.popover) return;
    el.popover = null;
    el.classList.remove("bp-filling");
    el.parentElement.style.minHeight = "";
    element.textContent = "Enlarge";
    settle();
    element.focus({ preventScroll: true });
  }
  function settle() {
    if (!el.popover && document.fullscreenElement === el) document.exitFullscreen();
  }
  el.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { capture: true, signal });
  return element;
}
