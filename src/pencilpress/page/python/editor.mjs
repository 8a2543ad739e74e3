// Swaps a plain textarea for prism-code-editor.

import { address } from "../address.mjs";
import { h } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";

/**
 * @typedef {{textarea: HTMLTextAreaElement, write: (value: string) => void}} Editor
 *
 * @typedef {object} Core  With `Commands`, what is used of the library.
 * @property {(parent: Element | null, options: object, ...extensions: unknown[]) =>
 *   {textarea: HTMLTextAreaElement, setOptions: (options: object) => void}} createEditor
 *
 * @typedef {object} Commands
 * @property {(keymap: unknown, pairs: string[]) => unknown} editorCommands
 * @property {unknown} defaultKeymap
 * @property {() => unknown} editHistory
 * @property {(isIgnored: boolean) => void} setIgnoreTab
 */

const MODULES = [
  "index",
  "extensions/commands/index",
  "prism/languages/python",
  "languages/python",
];

/** @param {string} file */
const urlOf = (file) => address("prism-code-editor", `dist/${file}`);
/** @type {Promise<[Core?, Commands?, ...unknown[]]> | undefined} */
let loading;

function loadLibrary() {
  const link = h("link", { rel: "stylesheet", href: urlOf("layout.css") });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.prepend(link);
  const [core, commands, ...python] = MODULES.map((name) => import(urlOf(`${name}.js`)));
  return Promise.all([core, commands, ...python, styled]);
}

/** @type {(plain: HTMLTextAreaElement, core: Core, commands: Commands) => Editor} */
function createCodeEditor(plain, core, commands) {
  const editor = core.createEditor(
    plain.parentElement,
    { language: "python", value: plain.value, tabSize: 4 },
    commands.editorCommands(commands.defaultKeymap, []),
    commands.editHistory(),
  );
  const { textarea } = editor;
  for (const name of ["aria-label", "aria-describedby"]) {
    if (plain.hasAttribute(name)) textarea.setAttribute(name, `${plain.getAttribute(name)}`);
  }
  plain.remove();
  // Tab indents only once the reader is editing, so that it never traps the keyboard's focus.
  textarea.addEventListener("focus", () => commands.setIgnoreTab(true));
  textarea.addEventListener("click", () => commands.setIgnoreTab(false));
  textarea.addEventListener("keydown", ({ key }) => {
    if (key !== "Tab" && key !== "Shift") commands.setIgnoreTab(key === "Escape");
  });
  return { textarea, write: (value) => editor.setOptions({ value }) };
}

/**
 * If the library cannot be fetched, the plain textarea in `container` is used.
 * @type {(container: HTMLElement, onChange: (text: string) => void, onRun: () => void) =>
 *   Promise<Editor>}
 */
export async function makeEditor(container, onChange, onRun) {
  loading ??= loadLibrary().catch(() => []);
  const [core, commands] = await loading;
  const plain = finderIn(container)("textarea");
  /** @type {Editor} */
  const editor =
    core && commands
      ? createCodeEditor(plain, core, commands)
      : { textarea: plain, write: (value) => Object.assign(plain, { value }) };
  for (const name of ["autocorrect", "autocapitalize", "autocomplete"]) {
    editor.textarea.setAttribute(name, "off");
  }

  // The editor's commands change the text in ways that end in either of these events.
  const report = () => onChange(editor.textarea.value);
  for (const name of ["input", "keyup"]) editor.textarea.addEventListener(name, report);
  /** @param {KeyboardEvent} event */
  function runOnControlEnter(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun();
  }
  container.addEventListener("keydown", runOnControlEnter, { capture: true });
  return editor;
}
