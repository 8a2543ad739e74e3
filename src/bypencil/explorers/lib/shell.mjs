// The card round every view: its title, controls, stage, words and tools.

import { ticker } from "./animation.mjs";
import { makeControl } from "./controls.mjs";
import { button, h } from "./dom.mjs";
import { enlargeButton, zoomOf } from "./enlarge.mjs";
import { assignId } from "./links.mjs";
import { shareButtons } from "./share-buttons.mjs";
import { clamp } from "./svg.mjs";

/** @import { Control, Input, Listener, Model, Setting, Settings } from "./types.mjs" */
/** @import { Shell, Spec, View } from "./types.mjs" */

/** @type {(control: Control, value: Setting) => Setting} */
function coerce(control, value) {
  if (!("min" in control) || typeof value !== "number") return value;
  const { min, max, whole } = control;
  return clamp(whole ? Math.round(value) : Number(value.toPrecision(12)), min, max);
}

/** @type {(model: Model, name: string) => Promise<Response>} */
function loadFromKernel(model, name) {
  return new Promise((resolve, reject) => {
    /** @type {Listener} */
    function receive({ loaded, error }, [bytes] = []) {
      if (loaded !== name) return;
      model.off("msg:custom", receive);
      if (error) reject(new Error(`Could not load ${name}: ${error}`));
      else resolve(new Response(bytes));
    }
    model.on("msg:custom", receive);
    model.send({ load: name });
  });
}

/** @type {(model: Model, el: HTMLElement, signal: AbortSignal) => Shell} */
function makeShell(model, el, signal) {
  const { view, title, controls, data } = /** @type {Spec} */ (model.get("spec"));
  /** @param {string} name */
  const settingOf = (name) => /** @type {Setting} */ (model.get(name));
  const events = new EventTarget();
  /** @type {(name: string, detail?: Partial<Settings>) => unknown} */
  const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
  const notice = h("span", { className: "bp-note", ariaLive: "polite" });
  /** @type {Map<string, Input>} */
  const inputs = new Map();
  let changing = false;
  let noteTimer = 0;

  /** @type {Shell} */
  const shell = {
    el,
    model,
    title,
    controls,
    data,
    signal,
    site: model.site,
    panel: h("div", { className: "bp-controls" }),
    stage: h("div", { className: "bp-stage", translate: false }),
    words: h("p", { className: "bp-words", role: "status" }),
    settings: () => Object.fromEntries(controls.map(({ name }) => [name, settingOf(name)])),
    on: (name, listener) =>
      events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail)),
    load: model.load ?? ((name) => loadFromKernel(model, name)),

    change(changes, byReader = false) {
      if (byReader) emit("input", changes);
      changing = true; // so that several changes make one redraw
      for (const spec of controls) {
        const value = changes[spec.name];
        if (value !== undefined) model.set(spec.name, coerce(spec, value));
      }
      changing = false;
      model.save_changes();
      changed();
    },
    show(adjusted = {}) {
      for (const [name, { show }] of inputs) show({ value: settingOf(name), ...adjusted[name] });
    },
    addControl(spec, changesFor = (value) => ({ [spec.name]: value })) {
      /** @param {Setting} value */
      const set = (value) => shell.change(changesFor(value), true);
      const hold = () => emit("input", { [spec.name]: settingOf(spec.name) });
      const input = makeControl(spec, {
        id: `${el.id}--${spec.name}`,
        set,
        hold,
        note: shell.note,
      });
      inputs.set(spec.name, input);
      shell.panel.append(input.element);
    },
    note(...content) {
      notice.replaceChildren(...content);
      clearTimeout(noteTimer);
      if (!notice.children.length) noteTimer = setTimeout(() => notice.replaceChildren(), 5000);
    },
    ticker(step) {
      const clock = ticker(el, step);
      signal.addEventListener("abort", clock.stop);
      return clock;
    },
    room() {
      const zoom = zoomOf(el);
      const { clientWidth, clientHeight } = shell.stage;
      const height = el.classList.contains("bp-filling") ? clientHeight / zoom : 560;
      return { width: Math.round(clientWidth / zoom) || 600, height: Math.round(height), zoom };
    },
  };

  function changed() {
    if (changing) return;
    shell.show();
    emit("change", shell.settings());
  }
  function reset() {
    emit("reset");
    model.link?.forget();
    shell.note();
    shell.change(Object.fromEntries(controls.map(({ name, value }) => [name, value])));
  }

  assignId(el, view);
  Object.assign(el, { role: "group", ariaLabel: title });
  el.dataset.explorer = view;
  el.classList.add("bp-explorer");
  for (const spec of controls) if (spec.kind !== "counter") shell.addControl(spec);
  const tools = [button("Reset", reset, "bp-tool"), ...shareButtons(shell)];
  const canEnlarge = "showPopover" in el && !el.classList.contains("bp-filling");
  if (canEnlarge) tools.push(enlargeButton(el, signal));
  el.replaceChildren(
    h("p", { className: "bp-title" }, title),
    shell.panel,
    shell.stage,
    shell.words,
    h("div", { className: "bp-tools" }, notice, h("div", {}, ...tools)),
  );
  shell.show();

  const fitType = () => el.style.setProperty("--bp-zoom", String(zoomOf(el)));
  let room = JSON.stringify(shell.room());
  function measure() {
    fitType();
    const before = room;
    room = JSON.stringify(shell.room());
    if (room !== before) emit("resize", shell.room());
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(el);
  observer.observe(shell.stage);
  fitType();
  for (const { name } of controls) model.on(`change:${name}`, changed);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    for (const { name } of controls) model.off(`change:${name}`, changed);
  });
  return shell;
}

/**
 * Make an anywidget view that fills the stage itself. docs/explorers.md lists what `shell` has.
 * @template {Settings} S
 * @template D
 * @overload
 * @param {(shell: Shell<S, D>) => void} setUp
 * @returns {View}
 */
/**
 * @param {(shell: Shell) => void} setUp
 * @returns {View}
 */
export function view(setUp) {
  return {
    render({ model, el }) {
      const lifetime = new AbortController();
      setUp(makeShell(model, el, lifetime.signal));
      el.dataset.mounted = "";
      return () => lifetime.abort();
    },
  };
}
