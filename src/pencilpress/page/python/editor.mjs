// Swaps a plain textarea for prism-code-editor.
import { address } from "../address.mjs";
import { h } from "../explorers/lib/dom.mjs";

const urlOf = (file) => address("prism-code-editor", `dist/${file}`);
let loading;

function loadLibrary() {
  const link = h("link", { rel: "stylesheet", href: urlOf("layout.css") });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.prepend(link);
  const modules = [
    "index.js",
    "extensions/commands/index.js",
    "prism/languages/python.js",
    "languages/python.js",
  ];
  return Promise.all([...modules.map((file) => import(urlOf(file))), styled]);
}

function createCodeEditor(plain, core, commands) {
  const editor = core.createEditor(
    plain.parentElement,
    { language: "python", value: plain.value, tabSize: 4 },
    commands.editorCommands(commands.defaultKeymap, []),
    commands.editHistory(),
  );
  const { textarea } = editor;
  for (const name of ["aria-label", "aria-describedby"]) {
    if (plain.hasAttribute(name)) textarea.setAttribute(name, plain.getAttribute(name));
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

/** Returns { textarea, write }. If the library cannot be fetched, the plain textarea is used. */
export async function makeEditor(plain, { onChange, onRun }) {
  loading ??= loadLibrary().catch(() => []);
  const [core, commands] = await loading;
  const container = plain.parentElement;
  const editor = core
    ? createCodeEditor(plain, core, commands)
    : { textarea: plain, write: (value) => Object.assign(plain, { value }) };
  for (const name of ["autocorrect", "autocapitalize", "autocomplete"]) {
    editor.textarea.setAttribute(name, "off");
  }

  // The editor's commands change the text in ways that end in either of these events.
  editor.textarea.addEventListener("input", onChange);
  editor.textarea.addEventListener("keyup", onChange);
  function runOnControlEnter(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    onRun();
  }
  container.addEventListener("keydown", runOnControlEnter, { capture: true });
  return editor;
}
