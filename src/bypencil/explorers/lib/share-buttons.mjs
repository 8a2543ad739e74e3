// The buttons that copy an explorer as it stands.
import { button, copyText, h } from "./dom.mjs";
import { linkTo } from "./links.mjs";

/** @import { Setting, Shell } from "./types.mjs" */

/** @param {Setting} value */
const asPython = (value) =>
  typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);

/** @param {Shell} shell */
export function shareButtons({ el, title, settings, note, site }) {
  /** @type {(words: string, getText: () => string) => HTMLElement} */
  const copyButton = (words, getText) => button(words, () => copyText(getText(), note), "bp-tool");

  if (!site) {
    // A notebook's address means nothing to anyone else, but its code does.
    /** @param {[string, Setting]} entry */
    const written = ([name, value]) => `${name}=${asPython(value)}`;
    return [copyButton("Copy settings", () => Object.entries(settings()).map(written).join(", "))];
  }
  function frame() {
    const src = linkTo(el, settings(), true);
    const size = { width: "100%", height: "640", style: "border: 0" };
    return h("iframe", { src, title, ...size, allow: "clipboard-write" }).outerHTML;
  }
  return [copyButton("Copy link", () => linkTo(el, settings())), copyButton("Embed", frame)];
}
