// Mounts an explorer on a built page, with any settings that the URL gives it.

import { bytesAt } from "./address.mjs";
import { assignId, linkedSettings, PREFIX } from "./explorers/lib/links.mjs";
import { finderIn } from "./find.mjs";

/** @import { Listener, Model, Spec, View } from "./explorers/lib/types.mjs" */

/**
 * The part of anywidget's model that views use, with the site in place of a kernel.
 * @type {(state: Record<string, unknown> & {spec: Spec}, link: Model["link"]) => Model}
 */
function modelOf(state, link) {
  /** @type {Map<string, Listener[]>} */
  const listeners = new Map();
  /** @param {string} event */
  const listenersOf = (event) => listeners.get(event) ?? [];
  const files = new URL(`explorers/data/${state.spec.view}/`, import.meta.url);
  return {
    site: new URL(".", import.meta.url).href,
    link,
    savedGames: async (...given) =>
      (await import("./saved/playground-backend.mjs")).savedGames(...given),
    get: (name) => state[name],
    set(name, value) {
      if (Object.is(state[name], value)) return;
      state[name] = value;
      for (const listener of [`change:${name}`, "change"].flatMap(listenersOf)) listener({}, []);
    },
    on: (event, listener) => listeners.set(event, [...listenersOf(event), listener]),
    off: (event, listener) =>
      listeners.set(
        event,
        listenersOf(event).filter((each) => each !== listener),
      ),
    save_changes() {},
    send() {},
    load: async (name) => new Response(await bytesAt(new URL(name, files))),
  };
}

/**
 * Take a link's settings out of the address, or a reload would bring them back.
 * @param {Spec} spec
 */
function forgetLink({ controls }) {
  const url = new URL(location.href);
  for (const { name } of controls) url.searchParams.delete(name);
  if (!url.searchParams.has("alone")) url.searchParams.delete("explorer");
  history.replaceState(history.state, "", url);
}

// Content above `el` grows as it mounts, so keep scrolling to `el` until the reader interacts.
/** @param {HTMLElement} el */
function keepInView(el) {
  const observer = new ResizeObserver(() => el.scrollIntoView({ behavior: "instant" }));
  observer.observe(document.body);
  const release = () => observer.disconnect();
  for (const event of ["wheel", "pointerdown", "keydown", "hashchange"]) {
    addEventListener(event, release, { once: true, passive: true });
  }
  setTimeout(release, 4000);
}

// Ids follow the order on the page, whichever view loads first.
for (const el of document.querySelectorAll("[data-explorer]"))
  assignId(el, String(el.dataset.explorer));

/** @param {HTMLElement} el */
export async function mountExplorer(el) {
  /** @type {Record<string, unknown> & {spec: Spec}} */
  const state = JSON.parse(finderIn(el)("script").text);
  const query = new URLSearchParams(location.search);
  const linked = el.id === PREFIX + query.get("explorer");
  const settings = linked ? linkedSettings(state.spec.controls, query) : {};
  const link = Object.keys(settings).length ? { forget: () => forgetLink(state.spec) } : undefined;
  if (linked && query.has("alone")) {
    el.classList.add("bp-filling");
    document.body.classList.add("bp-alone");
    document.body.append(el);
  }
  /** @type {{default: View}} */
  const view = await import(`./explorers/${state.spec.view}.mjs`);
  view.default.render({ model: modelOf({ ...state, ...settings }, link), el });
  if (location.hash === `#${el.id}` || (linked && !location.hash)) keepInView(el);
}
