import { explorer } from "./lib/frame.mjs";
import { count, num } from "./lib/svg.mjs";
import { drawTable, scoreOf } from "./lib/table.mjs";

function drawCopier(state, { shapes, windows, games }, width) {
  const choice = Math.min(state.choice, windows.length - 1);
  const length = windows[choice];
  const { moments, plans, lines } = games[choice][state.start - 1];
  const tick = Math.min(state.tick, moments.length - 1);
  const look = Math.min(Math.floor(tick / length), plans.length - 1);
  const opened = tick - look * length;
  return {
    ...drawTable(shapes, moments[tick], plans[look], opened, width),
    words:
      `Tick ${tick}: score ${scoreOf(moments[tick])}, after ${count(look + 1, "look")}.\n` +
      `It is replaying the window from line ${num(lines[look])}, ` +
      `and has opened ${opened} of ${length}.`,
    controls: {
      tick: { max: moments.length - 1 },
      choice: { max: windows.length - 1, text: String(length) },
    },
  };
}

export default explorer(drawCopier, { play: { name: "tick", every: 100 } });
