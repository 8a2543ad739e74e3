// Real Python, NumPy and bypencil, away from the page's thread.
import { address } from "../address.mjs";

const MARKER = `
import json
from bypencil.exercises import find

lambda exercise, source: json.dumps(vars(find(exercise).run(source)))
`;

const fail = () => postMessage("failed");

// Pyodide only logs a failure to fetch its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => {
  const result = instantiate(...given);
  result.catch(fail);
  return result;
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
  const mark = pyodide.runPython(MARKER);
  self.onmessage = ({ data: { id, source } }) => {
    try {
      postMessage({ ...JSON.parse(mark(id, source)), finished: true });
    } catch {
      fail();
    }
  };
  postMessage("ready");
}

start().catch(fail);
