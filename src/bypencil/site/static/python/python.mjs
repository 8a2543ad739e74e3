// One Python worker for the whole page. Stopping a run means ending the worker.

const SECONDS_ALLOWED = 10;
const STAGES = ["Fetching Python (about 10 MB, once)…", "Starting NumPy…"];

let python = null;
let queue = Promise.resolve();

function discard(which) {
  which.worker?.terminate();
  if (python === which) python = null;
}

export function startPython() {
  if (python) return python;
  const started = { stage: 0 };
  python = started;
  started.ready = new Promise((resolve, reject) => {
    started.worker = new Worker(new URL("worker.mjs", import.meta.url), { type: "module" });
    started.worker.onerror = reject;
    started.worker.onmessage = ({ data }) => {
      if (data === "ready") return resolve();
      if (data === "failed") return reject();
      started.stage += 1;
      started.onStage?.();
    };
  }).then(
    () => true,
    () => discard(started),
  );
  return started;
}

const unmarked = (message) => ({ state: "open", message });

async function runNow(id, source, signal, stopped, report) {
  const mine = startPython();
  mine.onStage = () => {
    const progress = { value: mine.stage + 1, max: STAGES.length + 1 };
    if (!signal.aborted) report({ message: STAGES[mine.stage], progress });
  };
  mine.onStage();
  const ready = await Promise.race([mine.ready, stopped]);
  if (signal.aborted) return discard(mine);
  if (!ready) {
    return unmarked("Python failed to load. Check your connection, then press Run to try again.");
  }

  report({ message: "Running…" });
  let timer;
  const outcome = await Promise.race([
    stopped,
    new Promise((resolve) => {
      const late = `Stopped at the time limit of ${SECONDS_ALLOWED} seconds. Is a loop endless?`;
      timer = setTimeout(() => resolve(unmarked(late)), 1000 * SECONDS_ALLOWED);
      mine.worker.onmessage = ({ data }) =>
        resolve(
          data === "failed" ? unmarked("Python crashed. Press Run to start it afresh.") : data,
        );
      mine.worker.postMessage({ id, source });
    }),
  ]);
  clearTimeout(timer);
  if (!outcome.finished) discard(mine);
  return outcome;
}

/** Mark `source`, after any run that is already under way. Always resolves to a verdict. */
export function runPython(id, source, signal, report) {
  const stopped = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(unmarked("Stopped.")));
  });
  report({ message: "Waiting for another exercise to finish…" });
  queue = queue.then(() => signal.aborted || runNow(id, source, signal, stopped, report));
  return Promise.race([stopped, queue]);
}
