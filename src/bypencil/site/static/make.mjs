/** An element. Its children are nodes or plain text, never markup. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function download(file) {
  make("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
