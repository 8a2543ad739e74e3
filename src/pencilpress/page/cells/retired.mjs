// A reader's edits to cells that a later edition has cut, or no longer lets them edit.
import { h, textBlock } from "../explorers/lib/dom.mjs";
import { load, savedIds } from "../saved/store.mjs";

export function showRetired(el) {
  const prefix = `${JSON.parse(el.textContent).name}/`;
  const isRetired = (key) =>
    key.startsWith(prefix) &&
    !document.querySelector(`[data-cell="${CSS.escape(key.slice(prefix.length))}"]`);
  const texts = savedIds("cells")
    .filter(isRetired)
    .map((key) => load(key, "cells"))
    .flatMap(({ code, earlier }) => (code === null ? earlier : [code, ...earlier]));
  if (!texts.length) return;
  el.before(
    h(
      "details",
      { className: "bp-earlier", open: true },
      h("summary", {}, "Your edits to cells that are no longer on this page"),
      ...texts.map(textBlock),
    ),
  );
}
