// Making HTML elements.

export function part(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (words, onclick, className = "bp-button") =>
  part("button", { className, type: "button", onclick }, words);
