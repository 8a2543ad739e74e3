// The worker inside sandbox.mjs's frame. It can fetch nothing, so its imports are written into it.
import { boot } from "../python/boot.mjs";

/** @import { Job, JobEvent, Pyodide, SandboxMessage } from "../python/types.mjs" */

/** @typedef {Record<string, ArrayBuffer>} Files  By name. */

const BASE = "https://files.invalid/";
const SIGINT = 2;
const LONGEST_GAP = 250; // ms between polls. A longer gap is a machine stall, and not counted.
const TO_UNWIND = 2000; // ms, before code that has caught the interrupt gets another

/**
 * Interrupts Python once it has run for `seconds`, as a student would. Returns its reset.
 * @type {(pyodide: Pyodide, seconds: number) => () => void}
 */
function interruptAfter(pyodide, seconds) {
  let [polls, used, last] = [0, 0, 0];
  pyodide.setInterruptBuffer({
    get 0() {
      if (++polls % 64) return 0;
      const now = performance.now();
      used += Math.min(now - last, LONGEST_GAP);
      last = now;
      if (used < 1000 * seconds) return 0;
      used -= TO_UNWIND;
      return SIGINT;
    },
    set 0(_) {},
  });
  return () => {
    [used, last] = [0, performance.now()];
  };
}

/**
 * Returns the function that does jobs. `onCell` is told as each cell of a notebook begins.
 * @type {(pyodide: Pyodide, files: Files, seconds: number, onCell: (cell: number) => void) =>
 *   (job: Job) => SandboxMessage}
 */
export function startMarking(pyodide, files, seconds, onCell) {
  const python = boot(
    pyodide,
    [files["numpy.zip"], files["bypencil.zip"]],
    "for_a_report",
    onProgress,
  );
  python.addDiary("practice", files["practice.npz"]);
  const resetClock = interruptAfter(pyodide, seconds);
  /** @param {JobEvent} event */
  function onProgress({ cell }) {
    if (cell === undefined) return;
    resetClock();
    onCell(cell);
  }
  return (job) => {
    resetClock();
    return python.run(job);
  };
}

/** @param {Files} files */
async function loadRuntime(files) {
  // Pyodide's requests are answered from the bytes that were handed over.
  const realFetch = fetch;
  self.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  // Not blob URLs, which WebKit refuses in a worker with no origin.
  /** @param {string} name */
  const load = (name) =>
    import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  const [{ loadPyodide }, asm] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({
    indexURL: BASE,
    createPyodideModule: asm.default,
    jsglobals: Object.create(null),
  });
  self.fetch = realFetch;
  return pyodide;
}

/** @param {MessageEvent<{files: Files, seconds: number}>} event */
globalThis.onmessage = async ({ data: { files, seconds }, ports: [port] }) => {
  /** @type {(message: SandboxMessage) => void} */
  const reply = port.postMessage.bind(port);
  try {
    const run = startMarking(await loadRuntime(files), files, seconds, (cell) => reply({ cell }));
    port.onmessage = ({ data: job }) => {
      try {
        reply(run(job));
      } catch {
        reply({ stop: "crash" });
      }
    };
    reply({ isReady: true });
  } catch (error) {
    reply({ reason: String(error) });
  }
};
