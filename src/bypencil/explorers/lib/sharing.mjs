// The buttons that copy an explorer as it stands.
import { button, part } from "./dom.mjs";
import { linkTo } from "./values.mjs";

const asPython = (value) =>
  typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);

export function sharingButtons({ el, title, settings, note, site }) {
  const copier = (words, write) =>
    button(
      words,
      async () => {
        const value = write();
        try {
          await navigator.clipboard.writeText(value);
          note("Copied.");
        } catch {
          // Plain http has no clipboard, and a frame may refuse it.
          const box = part("input", { value, readOnly: true, ariaLabel: "Text to copy" });
          note("Copy this: ", box);
          box.focus();
          box.select();
        }
      },
      "bp-tool",
    );

  if (!site) {
    // A notebook's address means nothing to anyone else, but its code does.
    const written = ([name, value]) => `${name}=${asPython(value)}`;
    return [copier("Copy settings", () => Object.entries(settings()).map(written).join(", "))];
  }
  function frame() {
    const src = linkTo(el, settings(), true);
    const size = { width: "100%", height: 640, style: "border: 0" };
    return part("iframe", { src, title, ...size, allow: "fullscreen; clipboard-write" }).outerHTML;
  }
  return [copier("Copy link", () => linkTo(el, settings())), copier("Embed", frame)];
}
