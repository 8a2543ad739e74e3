// Real Python, NumPy and bypencil, away from the page's thread.
import { address } from "../address.mjs";

const JOBS = `
import json, sys
from bypencil.exercises import find
from bypencil.marking.running import Printout

# The reader's imports get another copy of the package, so they never hold the marker's own.
for name in [name for name in sys.modules if name.startswith("bypencil")]:
    del sys.modules[name]

def mark(id, source, solved):
    return vars(find(id).run(source, {find(at).name: code for at, code in solved.items()}))

def start(listener):
    Printout.listeners.append(listener)
    jobs = {"mark": mark}
    return lambda job, given: json.dumps(jobs[job](**json.loads(given)))

start
`;

const fail = () => postMessage("failed");

// Pyodide only logs a failure to fetch its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => {
  const result = instantiate(...given);
  result.catch(fail);
  return result;
};

// The page tells a slow download from a stalled one by these signs of life.
const fetchQuietly = fetch;
self.fetch = async (...given) => {
  const response = await fetchQuietly(...given);
  const signs = new WritableStream({ write: () => postMessage("arriving") });
  response.clone().body?.pipeTo(signs).catch(fail);
  return response;
};

async function bytesAt(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  const [pyodide, ...archives] = await Promise.all([
    import(address("pyodide", "pyodide.mjs")).then(({ loadPyodide }) => loadPyodide()),
    bytesAt(address("numpy")),
    bytesAt(new URL("../bypencil.zip", import.meta.url)),
  ]);
  postMessage("fetched");
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.setStdin({ error: true });
  const listener = (text) => postMessage({ text });
  const run = pyodide.runPython(JOBS, { globals: pyodide.toPy({}) })(listener);
  self.onmessage = ({ data: { job, ...given } }) => {
    try {
      postMessage({ ...JSON.parse(run(job, JSON.stringify(given))), finished: true });
    } catch {
      fail();
    }
  };
  postMessage("ready");
}

start().catch(fail);
