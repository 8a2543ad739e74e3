// Making HTML elements.

export function part(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (element.tabIndex >= 0) element.dataset.lmSuppressShortcuts = true; // or JupyterLab eats keys
  element.append(...children);
  return element;
}

export const button = (words, onclick, className = "bp-button") =>
  part("button", { className, type: "button", onclick }, words);
