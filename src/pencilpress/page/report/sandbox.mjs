// A Python for code that nobody has vetted. It lives in a frame with no origin, so it has no
// storage, and under a policy that allows no request at all. Its files are handed to it as bytes.
import { address, bytesAt, isRepublished } from "../address.mjs";
import { h } from "../explorers/lib/dom.mjs";
import { SECONDS_ALLOWED } from "../python/python.mjs";

/** @import { RunJob, SandboxMessage } from "../python/types.mjs" */

/** @typedef {{port: MessagePort, end: () => void}} Python */

const SECONDS_TO_START = 90;
const SECONDS_OF_GRACE = 5; // for code to notice that it has been interrupted
const SECONDS_KEPT_WARM = 10;
const POLICY =
  "default-src 'none'; worker-src data:; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { script, ...parcel }, ports }) => {
  const handedOver = [...ports, ...Object.values(parcel.files)];
  new Worker(script, { type: "module" }).postMessage(parcel, handedOver);
};
</script>`;
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

/** @type {ReturnType<typeof fetchAll> | null} */
let fetching;
/** @type {Python | undefined} */
let warmPython;

/**
 * One of our modules as a data URL, with those that it imports written into it likewise.
 * @type {(url: URL) => Promise<string>}
 */
async function inlineImports(url) {
  const source = new TextDecoder().decode(await bytesAt(url));
  const pieces = source.split(/^((?:import .*|\}) from ")(.*)(?=";)/m);
  /** @param {number} index */
  const isPath = (index) => index % 3 === 2; // the pieces go: code, an import's opening, its path
  const whole = pieces.map((text, index) =>
    isPath(index) ? inlineImports(new URL(text, url)) : text,
  );
  return `data:text/javascript,${encodeURIComponent((await Promise.all(whole)).join(""))}`;
}

async function fetchAll() {
  const urls = [
    ...PYODIDE.map((file) => address("pyodide", file)),
    address("stdlib"),
    address("numpy"),
    new URL("../bypencil.zip", import.meta.url).href,
    new URL("../../diaries/practice.npz", import.meta.url).href,
  ];
  const entries = urls.map(async (url) => [url.split("/").pop(), await bytesAt(url)]);
  const files = Object.fromEntries(await Promise.all(entries));
  return { files, script: await inlineImports(new URL("sandbox-worker.mjs", import.meta.url)) };
}

/**
 * The next message on `port` that ends a job, with the last `cell` that began before it.
 * @type {(port: MessagePort, seconds: number, onCell?: (cell: number) => void) =>
 *   Promise<SandboxMessage>}
 */
function nextResult(port, seconds, onCell) {
  return new Promise((resolve) => {
    /** @type {(number | undefined)[]} */
    let [cell, timer] = [];
    function wait() {
      timer = setTimeout(() => resolve({ stop: "time", cell }), 1000 * seconds);
    }
    /** @param {MessageEvent<SandboxMessage>} event */
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.cell === undefined) return resolve({ ...data, cell });
      cell = data.cell;
      onCell?.(cell);
      wait();
    };
    wait();
  });
}

/** An error's message is for the teacher. */
async function start() {
  fetching ??= fetchAll();
  const payload = await fetching.catch(async () => {
    fetching = null;
    throw new Error(
      (await isRepublished())
        ? "The book has been updated since you opened this page. Reload it, and add the files again."
        : "Python failed to load, so code is not marked. Check your connection, then try again.",
    );
  });
  const frame = h("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: true });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const { port1: port, port2: workerPort } = new MessageChannel();
  frame.contentWindow?.postMessage({ ...payload, seconds: SECONDS_ALLOWED }, "*", [workerPort]);
  function end() {
    port.close();
    frame.remove();
  }
  const { isReady, reason = "it took too long" } = await nextResult(port, SECONDS_TO_START);
  if (isReady) return { port, end };
  end();
  throw new Error(`Python arrived, but could not start (${reason}), so code is not marked.`);
}

// The browser reuses compiled WebAssembly only while some worker still holds it. So the last worker
// to finish is kept idle for a while, which makes the next one start faster.
/** @param {Python} python */
function keepWarm(python) {
  warmPython?.end();
  warmPython = python;
  setTimeout(python.end, 1000 * SECONDS_KEPT_WARM);
}

/**
 * Call `use(run)` with a Python of its own. One that runs out of time or crashes is replaced.
 * @type {(use: (run: RunJob) => Promise<void>, signal?: AbortSignal) => Promise<void>}
 */
export async function withFreshPython(use, signal) {
  /** @type {Python | null | undefined} */
  let python;
  signal?.addEventListener("abort", () => python?.end());
  /** @type {RunJob} */
  async function run(job, onCell) {
    signal?.throwIfAborted();
    python ??= await start();
    signal?.throwIfAborted();
    python.port.postMessage(job);
    const result = await nextResult(python.port, SECONDS_ALLOWED + SECONDS_OF_GRACE, onCell);
    if (result.stop || result.timedOut) {
      python.end();
      python = null;
    }
    return result;
  }
  try {
    await use(run);
  } finally {
    if (python) keepWarm(python);
  }
}
