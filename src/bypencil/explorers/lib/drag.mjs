// Dragging on a drawing, with a mouse or a finger.

const SLOP = 10; // pixels that a finger may wander before it means anything

/** Where a pointer event is, as [x, y] in the drawing's own units. */
export function placeOf(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}

/**
 * A press calls `begin(x, y)`, which returns `{ move(x, y), undo() }`, or nothing to let it pass.
 * A finger may mean to scroll, so it counts only once it taps, moves sideways, or moves from a
 * mark that has `data-handle`.
 */
export function followDrags(svg, begin) {
  let held = null;
  const onHandle = ({ target }) => Boolean(target.closest("[data-handle]"));

  svg.addEventListener("pointerdown", (event) => {
    const drag = event.button === 0 && event.isPrimary && begin(...placeOf(svg, event));
    if (!drag) return;
    svg.setPointerCapture(event.pointerId);
    const live = event.pointerType === "mouse";
    held = { ...drag, press: event, live, free: onHandle(event) };
    if (live) held.move(...placeOf(svg, event));
  });
  svg.addEventListener("touchstart", (event) => held?.free && event.preventDefault(), {
    passive: false,
  });

  function follow(event) {
    if (event.pointerId !== held?.press.pointerId) return;
    const across = Math.abs(event.clientX - held.press.clientX);
    const down = Math.abs(event.clientY - held.press.clientY);
    const tapped = event.type === "pointerup" && Math.max(across, down) < SLOP;
    held.live ||= held.free || tapped || (across > SLOP && across > 1.5 * down);
    if (held.live) held.move(...placeOf(svg, event));
  }
  svg.addEventListener("pointermove", follow);
  svg.addEventListener("pointerup", (event) => {
    if (!held?.live) follow(event);
    if (event.isPrimary) held = null;
  });
  svg.addEventListener("pointercancel", () => {
    if (held?.live) held.undo(); // the browser took it for a scroll after all
    held = null;
  });
}
