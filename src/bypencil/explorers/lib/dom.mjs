// Making HTML elements, for the explorers and for the page's own scripts.

/**
 * @typedef {HTMLElementTagNameMap} Tags
 * @typedef {"style" | "sandbox"} Spelled  Properties that are read as objects, but set as text.
 */

// Code, and what a reader typed. A translator would show one thing while the page used another.
const VERBATIM = ["bdi", "code", "input", "pre"];

/**
 * Creates an element, like hyperscript's `h`. Children are nodes or plain text, never markup.
 * @type {<T extends keyof Tags>(tag: T, properties?: Partial<Omit<Tags[T], Spelled> &
 *   Record<Spelled, string>>, ...children: (Node | string)[]) => Tags[T]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  // Or JupyterLab takes the keys
  if (element.tabIndex >= 0) element.dataset.lmSuppressShortcuts = "true";
  if (VERBATIM.includes(tag)) element.translate = false;
  element.append(...children);
  return element;
}

/**
 * @type {(words: Node | string, onclick?: (event: MouseEvent) => unknown, className?: string) =>
 *   HTMLButtonElement}
 */
export const button = (words, onclick, className = "bp-button") =>
  h("button", { className, type: "button", onclick }, words);

/**
 * A block of code, or of a reader's own text.
 * @param {string} text
 */
export const textBlock = (text) => h("div", { className: "bp-text", translate: false }, text);

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(element: Node, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(value: string, say: (...words: (Node | string)[]) => void) => Promise<void>} */
export async function copyText(value, say) {
  try {
    await navigator.clipboard.writeText(value);
    say("Copied.");
  } catch {
    // Plain http has no clipboard, and a frame may refuse it.
    const box = h("input", { value, readOnly: true, ariaLabel: "Text to copy" });
    say("Copy this: ", box);
    box.focus();
    box.select();
  }
}
