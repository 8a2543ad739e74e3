// The frame round every view: its controls, its drawing and its result in words.
import { clamp, mark, num } from "./svg.mjs";

function part(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function makeControl({ name, label: words, min, max, step }, onInput) {
  const type = step ? "range" : "checkbox";
  const input = part("input", step ? { type, name, min, max, step } : { type, name });
  input.dataset.lmSuppressShortcuts = "true"; // or JupyterLab swallows the arrow keys
  input.addEventListener("input", () => onInput(step ? input.valueAsNumber : input.checked));
  const reading = part("span", { className: "bp-reading", ariaHidden: "true" });
  const element = step
    ? part("label", {}, words, reading, input)
    : part("label", { className: "bp-check" }, input, words);

  function show({ value, text, max: most = max, disabled = false }) {
    input.disabled = disabled;
    if (!step) {
      input.checked = value;
      return;
    }
    input.max = most;
    input.value = value;
    reading.textContent = text ?? num(Math.min(value, most));
    input.ariaValueText = reading.textContent;
  }
  return { name, input, element, show };
}

function makePlayButton(control, { every, by = 1 }, change) {
  const button = part("button", { className: "bp-button", type: "button" }, "Play");
  const { input, name } = control;
  let timer = null;

  function pause() {
    clearInterval(timer);
    timer = null;
    button.textContent = "Play";
    button.dispatchEvent(new CustomEvent("playing", { detail: false, bubbles: true }));
  }

  function advance() {
    const next = Math.min(input.valueAsNumber + by, Number(input.max));
    if (next === Number(input.max)) pause();
    change({ [name]: next });
  }

  button.addEventListener("click", () => {
    if (timer) return pause();
    if (input.value === input.max) change({ [name]: 0 });
    button.textContent = "Pause";
    button.dispatchEvent(new CustomEvent("playing", { detail: true, bubbles: true }));
    timer = setInterval(advance, every);
  });
  input.addEventListener("input", pause);
  return { button, pause };
}

/**
 * Make an anywidget view. `draw(state, data, width)` returns { height, marks, words }, and may add
 * `controls`, which adjusts how they are shown, and `drag(x, y)`, which is called on a press and
 * returns a function from the pointer's x to new settings.
 * `play` names a slider to animate. `derived` lists sliders that only set other settings.
 */
export function explorer(draw, { play, derived = [] } = {}) {
  function mount({ model, el }) {
    const { view, title, controls: specs, data } = model.get("spec");
    const settings = () => Object.fromEntries(specs.map(({ name }) => [name, model.get(name)]));
    let frame;
    let changing = false;
    let drawnWidth = 0;

    function change(changes) {
      changing = true;
      for (const { name, min, max, step } of specs) {
        if (name in changes) model.set(name, step ? clamp(changes[name], min, max) : changes[name]);
      }
      changing = false;
      model.save_changes();
      redraw();
    }

    const controls = [
      ...specs.map((spec) => makeControl(spec, (value) => change({ [spec.name]: value }))),
      ...derived.map((spec) => makeControl(spec, (to) => change(spec.set(to, settings(), data)))),
    ];
    const played = controls.find(({ name }) => name === play?.name);
    const player = played && makePlayButton(played, play, change);
    const panel = part("div", { className: "bp-controls" }, ...controls.map((c) => c.element));
    if (player) panel.append(player.button);
    const drawing = mark("svg", { class: "bp-drawing", role: "img" });
    const words = part("p", { className: "bp-words", role: "status" });
    // A screen reader cannot keep up with an animation.
    panel.addEventListener("playing", ({ detail }) => {
      words.ariaLive = detail ? "off" : "polite";
    });

    Object.assign(el, { role: "group", ariaLabel: title });
    el.classList.add("bp-explorer");
    el.dataset.explorer = view;
    el.replaceChildren(part("p", { className: "bp-title" }, title), panel, drawing, words);

    function redraw() {
      if (changing) return;
      const state = settings();
      const width = drawnWidth || drawing.clientWidth || 600;
      frame = draw(state, data, width);
      drawing.setAttribute("viewBox", `0 0 ${width} ${frame.height}`);
      drawing.ariaLabel = `${title}. ${frame.words}`;
      drawing.style.cursor = frame.drag ? "ew-resize" : "";
      drawing.replaceChildren(...frame.marks);
      words.textContent = frame.words;
      for (const { name, show } of controls)
        show({ value: state[name], ...frame.controls?.[name] });
    }

    let drag = null;
    function follow(event) {
      const { left, top } = drawing.getBoundingClientRect();
      if (event.type === "pointerdown" && frame.drag && event.button === 0) {
        drawing.setPointerCapture(event.pointerId);
        drag = frame.drag(event.clientX - left, event.clientY - top);
      }
      if (drag) change(drag(event.clientX - left));
    }
    drawing.addEventListener("pointerdown", follow);
    drawing.addEventListener("pointermove", follow);
    drawing.addEventListener("lostpointercapture", () => {
      drag = null;
    });

    // Drawing at the true width keeps the type the same size on a phone.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (Math.round(contentRect.width) === drawnWidth) return;
      drawnWidth = Math.round(contentRect.width);
      requestAnimationFrame(redraw);
    });
    observer.observe(drawing);
    for (const { name } of specs) model.on(`change:${name}`, redraw);
    redraw();
    return () => {
      observer.disconnect();
      player?.pause();
    };
  }
  return { render: mount };
}
