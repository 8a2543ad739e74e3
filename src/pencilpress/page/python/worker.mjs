// The worker that runs Pyodide, NumPy and bypencil. python.mjs reads its messages.
import { address, bytesAt } from "../address.mjs";

/** @import { CellJob, WorkerMessage, WorkerStatus } from "./types.mjs" */

/** @param {WorkerMessage} message */
const send = (message) => postMessage(message);

/** @type {(failure: WorkerStatus["failure"]) => (error: unknown) => void} */
const failWith = (failure) => (error) => send({ failure, reason: String(error) });

// A heartbeat, so that the page can tell a stalled download from a slow one or a slow start.
let downloads = 0;
/** @param {number} change */
const changeDownloadCount = (change) => {
  downloads += change;
  send({ downloads });
};

/** @type {<T>(download: Promise<T>) => Promise<T>} */
function trackDownload(download) {
  changeDownloadCount(1);
  // A SyntaxError means that the file downloaded, but this browser is too old for it.
  /** @param {unknown} error */
  const fail = (error) => failWith(error instanceof SyntaxError ? "start" : "download")(error);
  download.then(() => changeDownloadCount(-1), fail);
  return download;
}

const untrackedFetch = fetch;
self.fetch = (...given) => {
  const request = untrackedFetch(...given);
  trackDownload(
    request.then((response) => {
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
      const heartbeat = new WritableStream({ write: () => changeDownloadCount(0) });
      return response.clone().body?.pipeTo(heartbeat);
    }),
  );
  return request;
};

// Pyodide only logs a failure to start its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
/** @type {typeof instantiate} */
WebAssembly.instantiateStreaming = (source, imports) => {
  const result = instantiate.call(WebAssembly, source, imports);
  result.catch(failWith("start"));
  return result;
};

async function loadRuntime() {
  const [loader, asm] = ["pyodide.mjs", "pyodide.asm.mjs"].map((file) =>
    trackDownload(import(address("pyodide", file))),
  );
  // Pyodide would import its largest script itself. Importing it here lets us track the download.
  /** @param {object} settings */
  const createPyodideModule = async (settings) => (await asm).default(settings);
  return (await loader).loadPyodide({ stdLibURL: address("stdlib"), createPyodideModule });
}

async function start() {
  const [pyodide, { boot }, ...archives] = await Promise.all([
    loadRuntime(),
    trackDownload(import("./boot.mjs")),
    bytesAt(address("numpy")),
    bytesAt(new URL("../bypencil.zip", import.meta.url)),
  ]);
  const python = boot(pyodide, archives, "for_a_reader", send);

  const fetched = new Set();
  /** @type {(path: string, store: (bytes: ArrayBuffer) => void) => Promise<void>} */
  async function fetchOnce(path, store) {
    if (!fetched.has(path)) store(await bytesAt(new URL(`../../${path}`, import.meta.url)));
    fetched.add(path);
  }

  /**
   * @param {Partial<CellJob>} job
   * @param {string[]} files
   */
  function fetchFor({ sources = [], diary }, files) {
    const needsDiary = sources.some((source) => source.includes("load_diary"));
    const diaries = needsDiary ? [...new Set(["practice", diary || "practice"])] : [];
    /** @param {string} path */
    const inUrl = (path) => path.split("/").map(encodeURIComponent).join("/");
    return Promise.all([
      ...diaries.map((name) =>
        fetchOnce(`diaries/${name}.npz`, (bytes) => python.addDiary(name, bytes)),
      ),
      ...files.map((path) =>
        fetchOnce(`linked/${inUrl(path)}`, (bytes) => python.addFile(path, bytes)),
      ),
    ]);
  }

  self.onmessage = ({ data: { files = [], ...job } }) =>
    fetchFor(job, files)
      .then(() => send({ ...python.run(job), finished: true }), failWith("download"))
      .catch(failWith("crash"));
  send({ isReady: true });
}

start().catch(failWith("start"));
