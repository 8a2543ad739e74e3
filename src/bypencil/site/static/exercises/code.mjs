// A code exercise's editor and its Run button.
import { makeEditor } from "../python/editor.mjs";
import { runPython, startPython } from "../python/python.mjs";

const LAST_RUN = {
  right: "Your last run passed.",
  wrong: "Your last run did not pass. Run it again to see why.",
};

export async function mount(exercise) {
  const { find, button, tell } = exercise;
  const starter = find("textarea").defaultValue;
  const { textarea, write } = await makeEditor(find("textarea"));
  let running = null;

  function show({ code, state }) {
    running?.abort("replaced");
    if (textarea.value !== (code ?? starter)) write(code ?? starter);
    tell({ state, message: LAST_RUN[state] });
    return [];
  }

  async function submit() {
    if (running) return;
    const source = textarea.value;
    running = new AbortController();
    const { signal } = running;
    button("stop").hidden = false;
    const verdict = await runPython(exercise.id, source, signal, (news) =>
      tell({ state: "open", ...news }),
    );
    running = null;
    if (document.activeElement === button("stop")) find(".bp-main").focus();
    button("stop").hidden = true;
    if (signal.reason === "replaced") return;
    if (textarea.value === source) exercise.conclude(verdict);
    else tell({ state: "open", message: "Your code changed while it ran. Run it again." });
  }

  // The editor's commands change the text in ways that end in either of these events.
  const remember = () => {
    if (textarea.value === (exercise.load().code ?? starter)) return;
    exercise.edit({ code: textarea.value });
  };
  textarea.addEventListener("input", remember);
  textarea.addEventListener("keyup", remember);
  textarea.addEventListener("input", () => startPython(), { once: true });
  find(".bp-editor").addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      submit();
    },
    { capture: true },
  );
  button("stop").addEventListener("click", () => running?.abort());
  return { show, submit };
}
