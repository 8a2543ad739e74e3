// One native input for each setting.
import { h } from "./dom.mjs";
import { slider } from "./slider.mjs";

/** @import { Checkbox, Choice, Control, Host, Input } from "./types.mjs" */

/** @type {(spec: Checkbox, host: Host) => Input} */
function checkbox({ name, label }, { set }) {
  const input = h("input", { type: "checkbox", name, oninput: () => set(input.checked) });
  return {
    element: h("label", { className: "bp-check" }, input, label),
    show: ({ value, disabled = false }) => Object.assign(input, { checked: value, disabled }),
  };
}

/** @type {(spec: Choice, host: Host) => Input} */
function radios({ name, label, options }, { set }) {
  const inputs = options.map(([value]) =>
    h("input", { type: "radio", name, value: `${value}`, oninput: () => set(value) }),
  );
  const labels = inputs.map((input, index) => h("label", {}, input, options[index][1]));
  const group = h("fieldset", {}, h("legend", {}, label), ...labels);
  return {
    // A form of their own keeps these radios apart from another explorer's of the same name.
    element: h("form", { className: "bp-radios", onsubmit: () => false }, group),
    show({ value, disabled = false }) {
      group.disabled = disabled;
      for (const [index, input] of inputs.entries()) input.checked = options[index][0] === value;
    },
  };
}

/** @type {(spec: Control, host: Host) => Input} */
export function makeControl(spec, host) {
  if (spec.kind === "choice") return radios(spec, host);
  return spec.kind === "checkbox" ? checkbox(spec, host) : slider(spec, host);
}
