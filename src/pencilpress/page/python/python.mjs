// One Python worker for the whole page. Stopping a run means ending the worker.
import { isRepublished } from "../address.mjs";

/** @import { Verdict } from "../exercises/types.mjs" */
/** @import { CellJob, CellResult, MarkJob } from "./types.mjs" */
/** @import { PartialOutput, RunUpdate, WorkerMessage, WorkerStatus } from "./types.mjs" */

/**
 * @typedef {WorkerStatus & {message?: string}} Outcome  Of a start, or of a run.
 *
 * @typedef {object} Instance
 * @property {number} stage  An index of STAGES.
 * @property {Worker} [worker]
 * @property {Promise<Outcome | null>} [startFailure]
 * @property {() => void} [onStage]
 */

export const SECONDS_ALLOWED = 10;
export const SECONDS_IF_SLOW = 45; // for a cell that is known to be slow, or that plays games
const SECONDS_STALLED = 30; // with no byte arriving
const STAGES = ["Fetching Python (about 11 MB, once)…", "Starting Python…"];
const RETRY = "Check your connection, then press Run to try again.";
/** @type {Record<string, (reason?: string) => string>} */
const FAILURES = {
  download: () => `Python failed to load. ${RETRY}`,
  stall: () => `Python's download has stalled. ${RETRY}`,
  start: (reason) => `Python arrived, but could not start in this browser (${reason}).`,
  time: (seconds) =>
    `Stopped at the page's time limit of ${seconds} seconds. ` +
    "Either a loop never ends, or the code needs longer, which it can have in the notebook.",
  crash: (reason) =>
    `The code crashed Python (${reason}). One thing that can do this is a function that calls ` +
    "itself for ever. The next run starts a new Python.",
};
const REPUBLISHED =
  "The book has been updated since you opened this page. Reload it: your work is saved.";

/** @type {Instance | null} */
let python = null;
/** @type {Promise<Outcome>} */
let queue = Promise.resolve({});

/** @param {Instance} instance */
function discard(instance) {
  instance.worker?.terminate();
  if (python === instance) python = null;
}

/** @param {WorkerStatus} status */
async function failureMessage({ failure, reason }) {
  const isGone = failure === "download" && (await isRepublished());
  return isGone ? REPUBLISHED : FAILURES[`${failure}`](reason);
}

/** Starts the worker if there is none. Its `startFailure` resolves to null once it is ready. */
export function startPython() {
  if (python) return python;
  /** @type {Instance} */
  const started = { stage: 0 };
  python = started;
  let timer = 0;
  started.startFailure = new Promise((resolve) => {
    const stall = () => resolve({ failure: "stall" });
    timer = setTimeout(stall, 1000 * SECONDS_STALLED);
    started.worker = new Worker(new URL("worker.mjs", import.meta.url), { type: "module" });
    started.worker.onerror = () => resolve({ failure: "download" });
    /** @param {MessageEvent<WorkerMessage>} event */
    started.worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.isReady || data.failure) return resolve(data.failure ? data : null);
      if (data.downloads) timer = setTimeout(stall, 1000 * SECONDS_STALLED);
      const before = started.stage;
      started.stage = data.downloads ? 0 : 1;
      if (started.stage !== before) started.onStage?.();
    };
  })
    .catch((error) => ({ failure: "start", reason: String(error) }))
    .then((startFailure) => {
      clearTimeout(timer);
      if (startFailure) discard(started);
      return startFailure;
    });
  return started;
}

// A reader who checks an answer is likely to run code too, and the download is most of the wait.
// Only a page with code imports this module.
addEventListener("bypencil-checked", () => navigator.connection?.saveData || startPython());

/**
 * @param {Partial<CellJob> | (MarkJob & {limits?: undefined})} job
 * @param {AbortSignal} signal
 * @param {Promise<Outcome>} stopped
 * @param {(update: RunUpdate) => void} onUpdate
 * @param {PartialOutput} partial
 * @returns {Promise<Outcome>}
 */
async function runNow({ limits = [], ...job }, signal, stopped, onUpdate, partial) {
  const instance = startPython();
  instance.onStage = () => {
    const progress = { value: instance.stage + 1, max: STAGES.length + 1 };
    if (!signal.aborted) onUpdate({ message: STAGES[instance.stage], progress });
  };
  instance.onStage();
  const startFailure = await Promise.race([instance.startFailure, stopped]);
  if (signal.aborted) discard(instance);
  if (signal.aborted || startFailure) return startFailure ?? stopped;

  const worker = /** @type {Worker} */ (instance.worker); // since it has started
  onUpdate({ message: "Running…" });
  let timer = 0;
  /** @type {Outcome} */
  const outcome = await Promise.race([
    stopped,
    new Promise((resolve) => {
      /** @param {number} seconds */
      function setClock(seconds) {
        clearTimeout(timer);
        const timeOut = { failure: "time", reason: `${seconds}` };
        if (seconds) timer = setTimeout(resolve, 1000 * seconds, timeOut);
      }
      // Each cell has a clock of its own, so downloads do not count.
      if (job.job !== "cell") setClock(SECONDS_ALLOWED);
      /** @param {MessageEvent<WorkerMessage>} event */
      worker.onmessage = ({ data }) => {
        if (data.finished || data.failure) return resolve(data);
        if (data.text) partial.printed += data.text;
        if (data.game) partial.games++;
        if ("cell" in data) Object.assign(partial, { printed: "", games: 0, cell: data.cell });
        if (partial.cell === undefined) return;
        if ("cell" in data) setClock(limits[partial.cell]);
        if (data.game && partial.games === 1 && limits[partial.cell]) setClock(SECONDS_IF_SLOW);
        onUpdate({ message: "Running…", partial });
      };
      worker.postMessage(job);
    }),
  ]);
  clearTimeout(timer);
  if (!outcome.finished) discard(instance);
  return outcome;
}

/**
 * Queues one of kernel/jobs.py's jobs. It never rejects. It resolves to the job's result, with
 * `finished` set, or else to a message, the `cell` that was running, and what it had `printed`.
 * @param {MarkJob | CellJob} job
 * @param {AbortSignal} signal
 * @param {(update: RunUpdate) => void} onUpdate
 * @returns {Promise<Verdict & CellResult>}  A MarkJob fills in the first, and a CellJob the second.
 */
export async function runPython(job, signal, onUpdate) {
  const partial = { printed: "", games: 0 };
  /** @type {Promise<Outcome>} */
  const stopped = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve({ message: "Stopped." }));
  });
  onUpdate({ message: "Waiting for another run to finish…" });
  queue = queue.then(() => (signal.aborted ? {} : runNow(job, signal, stopped, onUpdate, partial)));
  const outcome = await Promise.race([stopped, queue]);
  if (outcome.finished) return /** @type {Verdict & CellResult} */ (outcome);
  return { ...partial, state: "open", message: outcome.message ?? (await failureMessage(outcome)) };
}
