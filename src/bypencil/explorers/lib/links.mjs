// Settings as text in a link.

/** @import { Control, Setting, Settings } from "./types.mjs" */

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** @type {(control: Control, text: string) => Setting | undefined} */
function allowedValue(control, text) {
  if (control.kind === "checkbox") return [true, false].find((value) => `${value}` === text);
  if (control.kind === "choice") return control.options.find(([value]) => `${value}` === text)?.[0];
  const { min, max, whole } = control;
  const value = NUMBER.test(text) ? Number(text) : Number.NaN;
  return min <= value && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
}

/**
 * The settings in a link's query. Any that the controls do not allow are left out.
 * @type {(controls: Control[], query: URLSearchParams) => Settings}
 */
export function linkedSettings(controls, query) {
  const found = controls.map((spec) => [spec.name, allowedValue(spec, query.get(spec.name) ?? "")]);
  return Object.fromEntries(found.filter(([, value]) => value !== undefined));
}

export const PREFIX = "explorer-";

/**
 * Give `el` the first free id of its kind: explorer-seams, explorer-seams-2, and so on.
 * @type {(el: Element, view: string) => void}
 */
export function assignId(el, view) {
  for (let nth = 1; !el.id; nth++) {
    const id = `${PREFIX}${view}${nth > 1 ? `-${nth}` : ""}`;
    if (!document.getElementById(id)) el.id = id;
  }
}

/** @type {(el: Element, settings: Settings, alone?: boolean) => string} */
export function linkTo(el, settings, alone = false) {
  const query = new URLSearchParams({ explorer: el.id.slice(PREFIX.length), ...settings });
  return new URL(`?${query}${alone ? "&alone" : `#${el.id}`}`, location.href).href;
}
