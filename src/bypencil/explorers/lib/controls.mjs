// One native input for each setting. Each maker returns { element, show }.
import { part } from "./dom.mjs";
import { clamp, nearest, num } from "./svg.mjs";
import { typedNumber } from "./values.mjs";

function slider(
  { name, label, min, max, step, whole = Number.isInteger(step) },
  { id, set, note },
) {
  let shown = {};
  const range = part("input", { type: "range", id, name, min, max, step });
  range.oninput = () => set(shown.stops?.[range.valueAsNumber] ?? range.valueAsNumber);

  // The placeholder names the box, which leaves the label to mean the slider alone.
  const box = part("input", { type: "text", className: "bp-reading", placeholder: label });
  Object.assign(box, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  if (min >= 0) box.inputMode = "decimal"; // that keypad has no minus sign
  let typing = false;
  box.onfocus = () => box.select();
  box.oninput = () => {
    typing = true;
  };
  function commit() {
    if (!typing) return;
    typing = false;
    const [text, typed] = [box.value, typedNumber(box.value)];
    if (Number.isNaN(typed)) {
      show(shown);
      return note(`${label} needs a number, not “${text.slice(0, 20)}”.`);
    }
    const listed = shown.stops ?? shown.meanings;
    const top = shown.max ?? max;
    const at = listed ? nearest(listed, typed) : clamp(whole ? Math.round(typed) : typed, min, top);
    set(shown.stops?.[at] ?? at);
    if ((listed?.[at] ?? at) === typed) return note("");
    const allowed = `takes ${whole ? "whole " : ""}numbers from ${num(min)} to ${num(top)}`;
    note(listed ? `The nearest to ${num(typed)} is ${num(listed[at])}.` : `${label} ${allowed}.`);
  }
  box.onblur = commit;
  box.onchange = commit;
  box.addEventListener("keydown", ({ key }) => key === "Enter" && commit());

  function show(now) {
    shown = now;
    const { value, text, stops, meanings, max: top = max, disabled = false } = now;
    const place = stops ? nearest(stops, value) : Math.min(value, top);
    const reading = text ?? num((stops ?? meanings)?.[place] ?? place);
    Object.assign(range, stops ? { min: 0, max: stops.length - 1 } : { min, max: top });
    Object.assign(range, { value: place, ariaValueText: reading, disabled });
    box.disabled = disabled;
    if (!typing) box.value = reading;
  }
  const words = part("label", { htmlFor: id }, label);
  return { element: part("div", { className: "bp-slider" }, words, range, box), show };
}

function checkbox({ name, label }, { set }) {
  const input = part("input", { type: "checkbox", name, oninput: () => set(input.checked) });
  return {
    element: part("label", { className: "bp-check" }, input, label),
    show: ({ value, disabled = false }) => Object.assign(input, { checked: value, disabled }),
  };
}

function radios({ name, label, options }, { set }) {
  const inputs = options.map(([value]) =>
    part("input", { type: "radio", name, value, oninput: () => set(value) }),
  );
  const labels = inputs.map((input, at) => part("label", {}, input, options[at][1]));
  const group = part("fieldset", {}, part("legend", {}, label), ...labels);
  return {
    // A form of their own keeps these radios apart from another explorer's of the same name.
    element: part("form", { className: "bp-radios", onsubmit: () => false }, group),
    show({ value, disabled = false }) {
      group.disabled = disabled;
      for (const [at, input] of inputs.entries()) input.checked = options[at][0] === value;
    },
  };
}

function menu({ name, label, options }, { id, set }) {
  const select = part("select", { id, name }, ...options.map(([at, as]) => new Option(as, at)));
  select.oninput = () => set(options[select.selectedIndex][0]);
  return {
    element: part("div", { className: "bp-menu" }, part("label", { htmlFor: id }, label), select),
    show: ({ value, disabled = false }) => Object.assign(select, { value, disabled }),
  };
}

/** `host` gives the input's `id`, `set(value)`, and `note(words)` for a value that cannot be. */
export function makeControl(spec, host) {
  const choice = spec.options?.length > 3 ? menu : radios;
  return { name: spec.name, ...{ slider, checkbox, choice }[spec.kind ?? "slider"](spec, host) };
}
