// A reader's edits to cells that a later edition has cut, or no longer lets them edit.
import { h, textBlock } from "../explorers/lib/dom.mjs";
import { load, savedIds } from "../saved/store.mjs";

/** @param {HTMLElement} el */
export function showRetired(el) {
  const prefix = `${JSON.parse(el.textContent).name}/`;
  /** @param {string} key */
  const isRetired = (key) =>
    key.startsWith(prefix) &&
    !document.querySelector(`[data-cell="${CSS.escape(key.slice(prefix.length))}"]`);
  const texts = savedIds("cells")
    .filter(isRetired)
    .map((key) => load(key, "cells"))
    .flatMap(({ code, earlier }) => (code === null ? earlier : [code, ...earlier]));
  if (!texts.length) return;
  const title = h("summary", {}, "Your edits to cells that are no longer on this page");
  el.before(h("details", { className: "bp-earlier", open: true }, title, ...texts.map(textBlock)));
}
