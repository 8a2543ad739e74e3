// A wrapper for localStorage, which falls back on memory when that is blocked or full.

const ERASED = "bypencil-erased"; // set and removed at once, to notify other tabs
/** @type {Map<string, string>} */
const unsaved = new Map(); // what storage refused, kept until the page is left
/** @type {HTMLElement[]} */
const notices = [];
let failing = false;

/** @type {<T>(action: () => T) => T | null} */
function guarded(action) {
  try {
    return action();
  } catch {
    failing = true;
    for (const notice of notices) notice.hidden = false;
    return null;
  }
}

function probe() {
  guarded(() => {
    localStorage.setItem("bypencil-probe", "");
    localStorage.removeItem("bypencil-probe");
  });
}
probe();

/**
 * Show the element `notice` whenever work cannot be saved.
 * @param {HTMLElement} notice
 */
export function showWhenFailing(notice) {
  notice.hidden = !failing;
  notices.push(notice);
}

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? guarded(() => localStorage.getItem(key));

/** @type {(key: string, text: string) => void} */
export function write(key, text) {
  unsaved.set(key, text);
  guarded(() => {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  });
}

/**
 * Removes a key, and then retries the writes that had failed, which may now fit.
 * @param {string} key
 */
export function erase(key) {
  unsaved.delete(key);
  failing = false;
  guarded(() => localStorage.removeItem(key));
  for (const entry of [...unsaved]) write(...entry);
  probe();
  for (const notice of notices) notice.hidden = !failing;
}

/**
 * Forget every text whose key begins with `prefix`, even those that another tab could not save.
 * @param {string} prefix
 */
export function eraseUnder(prefix) {
  for (const rest of keysAfter(prefix)) erase(prefix + rest);
  guarded(() => {
    localStorage.setItem(ERASED, prefix);
    localStorage.removeItem(ERASED);
  });
}
addEventListener("storage", ({ key, newValue: prefix }) => {
  if (key !== ERASED || !prefix) return;
  for (const unsavedKey of unsaved.keys())
    if (unsavedKey.startsWith(prefix)) unsaved.delete(unsavedKey);
});

/**
 * Forget what this tab alone keeps, under keys that begin with `prefix`.
 * @param {string} prefix
 */
export function eraseFromTab(prefix) {
  const keys = guarded(() => Object.keys(sessionStorage)) ?? [];
  for (const key of keys) if (key.startsWith(prefix)) sessionStorage.removeItem(key);
}

/**
 * Store every [key, text], or else store none and throw.
 * @param {[key: string, text: string][]} entries
 */
export function writeAll(entries) {
  /** @type {[key: string, before: string | null][]} */
  const replaced = [];
  try {
    for (const [key, text] of entries) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      replaced.push([key, before]);
    }
  } catch (cause) {
    // Backwards, so that every step returns to a state that did fit.
    for (const [key, before] of replaced.reverse()) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    throw new Error("this browser's storage is blocked, or too full to hold it", { cause });
  }
  for (const [key] of entries) unsaved.delete(key);
}

/**
 * The rest of each key that begins with `prefix`.
 * @param {string} prefix
 */
export function keysAfter(prefix) {
  const keys = [...(guarded(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/**
 * Call `listener` when another tab may have changed a key that `isWatched`.
 * @type {(isWatched: (key: string) => boolean, listener: () => void) => void}
 */
export function watch(isWatched, listener) {
  addEventListener(
    "storage",
    ({ key }) => (key === null || key === ERASED || isWatched(key)) && listener(),
  );
  // A page restored by the Back button has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
