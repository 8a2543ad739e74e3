// Saved work in localStorage. Each exercise has its own key, so two tabs cannot erase each other.
import { blank, isRecord } from "./record.mjs";

const PREFIX = "bypencil:";
const unsaved = new Map(); // what storage refused
const notices = [];
let failing = false;

function attempt(action) {
  try {
    return action();
  } catch {
    failing = true;
    for (const notice of notices) notice.hidden = false;
    return null;
  }
}

attempt(() => {
  localStorage.setItem("bypencil-probe", "");
  localStorage.removeItem("bypencil-probe");
});

export function warnIn(notice) {
  notice.textContent =
    "Nothing is being saved: this browser's storage is blocked or full. " +
    "Exercises still work, but your answers will be gone when you leave the page.";
  notice.hidden = !failing;
  notices.push(notice);
}

export function load(id) {
  if (unsaved.has(id)) return unsaved.get(id);
  const text = attempt(() => localStorage.getItem(PREFIX + id));
  if (text === null) return blank();
  try {
    const record = JSON.parse(text);
    if (isRecord(record)) return record;
  } catch {
    // Not JSON. Like a record from a later edition, it is kept as text.
  }
  return { ...blank(), earlier: [text] };
}

export function save(id, changes) {
  const record = { ...load(id), ...changes };
  unsaved.set(id, record);
  attempt(() => {
    localStorage.setItem(PREFIX + id, JSON.stringify(record));
    unsaved.delete(id);
  });
  return record;
}

export function savedIds() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ids, ...unsaved.keys()])];
}

/** Call `listener` when another tab changes `id`, or any exercise if `id` is null. */
export function onOtherTab(id, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (id ? key === PREFIX + id : key.startsWith(PREFIX))) listener();
  });
  // A page restored by the Back button has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
