// Where kept games live: in the reader's saved work on the site, and in the widget in JupyterLab.
// A record is { start, targets, score }, and ids sort from the oldest to the newest.
import { num } from "../lib/svg.mjs";
import { Game } from "./diary.mjs";

/** @import { GameBackend, GameRecord, Model } from "../lib/types.mjs" */
/** @import { KeptGame, Played, Playground, Store } from "./types.mjs" */

/** @type {(model: Model, changed: () => void) => GameBackend} */
function widgetBackend(model, changed) {
  /** @param {Record<string, GameRecord>} next */
  function write(next) {
    model.set("games", next);
    model.save_changes();
  }
  const games = () => /** @type {Record<string, GameRecord>} */ (model.get("games"));
  model.on("change:games", changed);
  return {
    ids: () => Object.keys(games()).sort(),
    get: (id) => games()[id],
    put: (id, record) => write({ ...games(), [id]: record }),
    remove: (id) =>
      write(Object.fromEntries(Object.entries(games()).filter(([other]) => other !== id))),
  };
}

/**
 * `changed()` is called whenever `games` is new. `notice` shows if they cannot be saved.
 * @type {(shell: Playground, changed: () => void, notice: HTMLElement) => Store}
 */
export function openGameStore({ model, data }, changed, notice) {
  let backend = widgetBackend(model, refresh);
  let newest = 0;
  const known = new Map();

  /** @type {(id: string) => KeptGame | null} */
  function gameAt(id) {
    const { start, ...rest } = backend.get(id);
    const record = start && { start, ...rest };
    return record && Object.assign(new Game(data.scene, record), { id, record });
  }
  function read() {
    const ids = backend.ids();
    for (const id of ids) if (!known.get(id)) known.set(id, gameAt(id));
    return ids.map((id) => known.get(id)).filter(Boolean);
  }
  function refresh() {
    const [before, games] = [store.games, read()];
    if (games.length === before.length && games.every((game, index) => game === before[index]))
      return;
    store.games = games;
    changed();
  }
  function newId() {
    newest = Math.max(Date.now(), newest + 1);
    return `${newest.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  }
  async function open() {
    if (!model.savedGames) return; // only a page hands this in
    try {
      backend = await model.savedGames(refresh, notice);
    } catch {
      notice.textContent = "Saving could not load. Press Download diary before you leave the page.";
      notice.hidden = false;
    }
    refresh();
  }

  /** @type {Store} */
  const store = {
    games: read(),
    /** Wait for `opened` first. It throws, with words for the reader, if the diary is full. */
    keep(record, id = newId()) {
      if (backend.ids().filter((other) => other !== id).length >= data.mostGames) {
        const most = num(data.mostGames);
        throw new Error(`Your diary is full: it holds ${most} games. Delete one to make room.`);
      }
      backend.put(id, record);
      refresh();
    },
    remove(id) {
      backend.remove(id);
      refresh();
    },
  };
  store.opened = open();
  return store;
}

/**
 * The game under way. Each tab has its own, which outlives a reload.
 * @param {Playground} shell
 */
export function draftOf({ site, el }) {
  const key = `bypencil-game ${location.pathname} ${el.id}`;
  /** @type {<T>(action: () => T) => T | undefined} */
  function attempt(action) {
    try {
      return site ? action() : undefined;
    } catch {
      return undefined; // storage is blocked or full, and the game goes on without it
    }
  }
  return {
    read: () => attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "null")),
    /** @param {Played} record */
    write: (record) => attempt(() => sessionStorage.setItem(key, JSON.stringify(record))),
  };
}
