// The playground: one table shared by three modes, and the reader's diary beneath it.
import { h, setText } from "./lib/dom.mjs";
import { view } from "./lib/shell.mjs";
import { makeBoard } from "./playground/board.mjs";
import { copyMode } from "./playground/copy-mode.mjs";
import { cutMode } from "./playground/cut-mode.mjs";
import { makeGameList } from "./playground/game-list.mjs";
import { openGameStore } from "./playground/game-store.mjs";
import { playMode } from "./playground/play-mode.mjs";
import { makeStrip } from "./playground/strip.mjs";

/** @import { Adjustment } from "./lib/types.mjs" */
/** @import { Mode, Playground, Settings, Shared } from "./playground/types.mjs" */

/** @type {(className: string, ...children: Node[]) => HTMLElement} */
const group = (className, ...children) => h("div", { className }, ...children);

export default view((/** @type {Playground} */ shell) => {
  const board = makeBoard(shell.data.scene);
  const banner = h("p", { className: "bp-banner", ariaHidden: "true" });
  const spoken = h("p", { className: "bp-spoken", ariaLive: "polite" });
  const notice = h("p", { className: "bp-unsaved", role: "alert", hidden: true });
  const ticks = h("span", { className: "bp-ticks" });
  const elements = shell.panel.querySelectorAll(":scope > *");
  const inputs = Object.fromEntries(shell.controls.map(({ name }, at) => [name, elements[at]]));

  const store = openGameStore(shell, onGames, notice);
  const strip = makeStrip(shell, (slot) => shell.change({ slot }, true));
  const gameList = makeGameList(shell, { store, strip, notice });
  // Only `showWords` and `announce` reach a screen reader, and neither is called tick by tick.
  /** @type {Shared} */
  const shared = {
    board,
    store,
    strip,
    offerUndo: gameList.offerUndo,
    showWords: (words) => setText(shell.words, words),
    announce: (words) => board.svg.matches(":focus") && setText(spoken, words),
    showBanner: (words) => setText(banner, words),
    showTicks: (words) => setText(ticks, words),
  };
  const modes = {
    play: playMode(shell, shared),
    cut: cutMode(shell, shared),
    copy: copyMode(shell, shared),
  };
  const own = group("bp-own");
  /** @type {Mode} */
  let mode;
  let isOpen = false;
  let isSourceAutomatic = false; // whether the practice games were chosen for the reader

  /** @param {Settings["mode"]} name */
  function switchTo(name) {
    mode?.leave();
    mode = modes[name];
    root.dataset.mode = name;
    for (const layer of [board.under, board.over]) layer.replaceChildren();
    board.svg.classList.remove("bp-waiting");
    board.svg.dataset.state = name;
    board.svg.ariaLabel = `The Push-T table. ${mode.help}`;
    strip.point();
    own.replaceChildren(...mode.panel);
    setText(spoken, "");
    mode.enter?.();
  }
  function drawStrip() {
    const { mode: name, window } = shell.settings();
    strip.draw(store.games, name === "play" ? null : window);
  }
  function update() {
    const { mode: name, source } = shell.settings();
    const isNew = mode !== modes[name];
    if (isNew && name === "copy" && source === "mine" && isOpen && !store.games.length) {
      isSourceAutomatic = true; // there is nothing else to watch
      return shell.change({ source: "practice" });
    }
    if (isSourceAutomatic && name !== "copy") {
      isSourceAutomatic = false;
      return shell.change({ source: "mine" });
    }
    if (isNew) switchTo(name);
    drawStrip();
    /** @type {Record<string, Adjustment | undefined>} */
    const adjusted = mode.update?.() ?? {};
    for (const [setting, input] of Object.entries(inputs)) {
      input.hidden = setting !== "mode" && !mode.settings?.includes(setting);
      if (input.hidden) adjusted[setting] = { disabled: true };
    }
    return shell.show(adjusted);
  }
  function onGames() {
    gameList.update();
    update();
  }

  board.svg.dataset.table = "";
  board.show(shell.data.opening);
  board.meter.append(ticks);
  inputs.mode.classList.add("bp-tabs", "bp-modes");
  inputs.source.classList.add("bp-tabs");
  const side = group("bp-side", own, shell.panel, shell.words, spoken);
  const root = group(
    "bp-playground",
    inputs.mode,
    group("bp-arena", group("bp-felt", board.svg, banner), board.meter, board.numbers),
    side,
    gameList.element,
  );
  for (const prose of [inputs.mode, side]) prose.translate = true;
  shell.stage.append(root);
  shell.on("change", update);
  shell.on("input", (changes) => {
    if ("source" in changes) isSourceAutomatic = false;
  });
  shell.on("resize", drawStrip);
  store.opened?.then(() => {
    isOpen = true;
  });
  update();
});
