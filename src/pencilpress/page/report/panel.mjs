// The panel over the grid. It is not modal, so that the teacher can go from mark to mark.
import { h } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";

/** @typedef {() => (Node | string)[]} Draw */

/**
 * Show `nodes` in `el`, unless it says that already: a redraw would drop the focus or a selection.
 * @type {(el: Element, nodes: (Node | string)[]) => void}
 */
export function replaceIfChanged(el, nodes) {
  const fresh = h("div", {}, ...nodes);
  if (fresh.textContent !== el.textContent) el.replaceChildren(...nodes);
}

/** @param {HTMLDialogElement} dialog */
export function makePanel(dialog) {
  const find = finderIn(dialog);
  /** @type {Draw | null} */
  let redraw;
  addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
  return {
    /**
     * A panel that `isLive` follows the marks as they arrive.
     * @type {(title: string, draw: Draw, isLive?: boolean) => void}
     */
    show(title, draw, isLive) {
      find(".bp-title").textContent = title;
      find("div").replaceChildren(...draw());
      redraw = isLive ? draw : null;
      dialog.close();
      dialog.show();
      dialog.scrollTop = 0;
    },
    refresh: () => dialog.open && redraw && replaceIfChanged(find("div"), redraw()),
    close: () => dialog.close(),
  };
}
