// Making HTML elements, for the explorers and for the page's own scripts.

// Code, and what a reader typed. A translator would show one thing while the page used another.
const VERBATIM = ["bdi", "code", "input", "pre"];

/** Creates an element, like hyperscript's `h`. Children are nodes or plain text, never markup. */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (element.tabIndex >= 0) element.dataset.lmSuppressShortcuts = true; // or JupyterLab eats keys
  if (VERBATIM.includes(tag)) element.translate = false;
  element.append(...children);
  return element;
}

export const button = (words, onclick, className = "bp-button") =>
  h("button", { className, type: "button", onclick }, words);

/**
 * A block of code, or of a reader's own text.
 * @param {string} text
 */
export const textBlock = (text) => h("div", { className: "bp-text", translate: false }, text);

export function download(blob, name = blob.name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
