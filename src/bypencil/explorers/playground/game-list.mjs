// The reader's kept games, with the buttons that delete, undo, download and load.
import { button, download, h, setText } from "../lib/dom.mjs";
import { scoreText } from "../lib/geometry.mjs";
import { count, num } from "../lib/svg.mjs";
import { diaryFile } from "./npz.mjs";

/** @import { Message } from "../lib/types.mjs" */
/** @import { KeptGame, Playground, Shared, Store, Strip } from "./types.mjs" */

/**
 * The second click of a double click lands on whatever the first one moved under the pointer.
 * @type {(run: () => unknown) => (event: MouseEvent) => unknown}
 */
const ignoreDoubleClick = (run) => (event) => event.detail < 2 && run();

/**
 * In a notebook, the kernel reads a downloaded diary and adds its games.
 * @type {(shell: Playground, showStatus: (words: string) => void) => HTMLElement[]}
 */
function loadButton({ model, signal }, showStatus) {
  const picker = h("input", { type: "file", accept: ".npz", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    showStatus(`Loading ${file.name}…`);
    model.send({ upload: file.name }, undefined, [await file.arrayBuffer()]);
    picker.value = ""; // so that the same file can be chosen again
  };
  /** @param {Message} message */
  const receive = ({ uploaded }) => uploaded && showStatus(uploaded);
  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => model.off("msg:custom", receive));
  return [button("Load diary", () => picker.click()), picker];
}

/**
 * @param {Playground} shell
 * @param {{store: Store, strip: Strip, notice: HTMLElement}} parts
 */
export function makeGameList(shell, { store, strip, notice }) {
  const { mostGames } = shell.data;
  const total = h("p");
  const list = h("ol", { className: "bp-games", ariaLabel: "Your games" });
  const status = h("p", { className: "bp-news", ariaLive: "polite" });
  const cards = new WeakMap();
  const undoStacks = new Map(); // one button and stack for each kind of action
  /** @param {string} words */
  const showStatus = (words) => setText(status, words);

  /** @param {string} label */
  function undoButton(label) {
    /** @type {(() => string | void)[]} */
    const steps = [];
    function undo() {
      try {
        showStatus(steps.at(-1)() ?? "");
        steps.pop();
      } catch (error) {
        showStatus(/** @type {Error} */ (error).message);
      }
      element.hidden = !steps.length;
      if (element.hidden) downloadButton.focus({ preventScroll: true });
    }
    const element = button(label, ignoreDoubleClick(undo));
    buttons.prepend(element);
    return { element, steps };
  }
  /**
   * Pushes `run` on the undo stack of the button with this label. It may return a message.
   * @type {Shared["offerUndo"]}
   */
  function offerUndo(label, run) {
    if (!undoStacks.has(label)) undoStacks.set(label, undoButton(label));
    const { element, steps } = undoStacks.get(label);
    steps.push(run);
    element.hidden = false;
    return element;
  }

  /** @param {KeptGame} game */
  function remove(game) {
    const name = `Game ${store.games.indexOf(game) + 1}`;
    store.remove(game.id);
    const undo = offerUndo("Undo delete", () => {
      store.keep(game.record, game.id);
      return `${name} is back.`;
    });
    showStatus(`${name} deleted.`);
    undo.focus({ preventScroll: true });
  }
  /** @type {(game: KeptGame, number: number) => HTMLElement} */
  function cardOf(game, number) {
    if (!cards.has(game)) {
      const { score } = game.record;
      const result = score === 1 ? h("b", {}, "won") : `score ${scoreText(score)}`;
      const facts = h("p", {}, h("strong"), h("span", {}, count(game.length, "line")));
      facts.append(h("span", {}, result));
      const onDelete = ignoreDoubleClick(() => remove(game));
      cards.set(game, h("li", {}, facts, button("×", onDelete)));
    }
    const card = cards.get(game);
    const name = `Delete game ${number}`;
    setText(card.querySelector("strong"), `Game ${number}`);
    Object.assign(card.lastChild, { ariaLabel: name, title: name });
    return card;
  }

  async function save() {
    const { games } = store;
    if (!games.length) return showStatus("Your diary is empty. Keep a game first.");
    showStatus(`Packing ${count(games.length, "game")}…`);
    download(await diaryFile(games));
    return showStatus("");
  }
  const downloadButton = button("Download diary", ignoreDoubleClick(save));

  function update() {
    const { games } = store;
    const lines = games.reduce((sum, { length }) => sum + length, 0);
    const size = games.length
      ? `${count(games.length, "game")}, ${count(lines, "line")}`
      : `No games yet. It has room for ${num(mostGames)}.`;
    const hasGrown = games.length > list.children.length;
    total.replaceChildren(h("strong", {}, "Your diary"), " ", size);
    list.replaceChildren(...games.map((game, index) => cardOf(game, index + 1)));
    if (hasGrown) list.scrollTop = list.scrollHeight;
    element.classList.toggle("bp-empty", !games.length);
    showStatus("");
  }

  const buttons = h("div", { className: "bp-actions" }, downloadButton);
  if (!shell.site) buttons.append(...loadButton(shell, showStatus));
  const head = h("div", { className: "bp-diary-head" }, total, buttons);
  const element = h("div", { className: "bp-diary" }, head, notice, strip.svg, list, status);
  update();
  return { element, update, offerUndo };
}
