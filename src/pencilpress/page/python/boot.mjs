// Turns a bare Pyodide into the book's Python, for the page and for the class report alike.
import { score } from "../explorers/lib/geometry.mjs";
import { World } from "../explorers/playground/physics.mjs";
import scene from "../scene.mjs"; // written by the build

/** @import { Job, JobEvent, Pyodide } from "./types.mjs" */

/**
 * An `Engine` of bypencil/physics.py.
 * @param {number[]} situation
 */
function newEngine(situation) {
  const world = new World(scene, situation);
  return {
    situation: () => world.situation,
    /** @type {(x: number, y: number) => unknown} */
    pull: (x, y) => world.step([x, y]),
    /** @type {(x: number, y: number) => void} */
    slide: (x, y) => world.place([x, y, world.situation[4]]),
  };
}

/**
 * `role` is a function of kernel/jobs.py. While a job runs, `notify` is given { cell } as each cell
 * begins, { text } for what is printed, and { game } as each game of Push-T begins.
 * @param {Pyodide} pyodide
 * @param {BufferSource[]} archives
 * @param {"for_a_reader" | "for_a_report"} role
 * @param {(event: JobEvent) => void} notify
 */
export function boot(pyodide, archives, role, notify) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.setStdin({ error: true });
  pyodide.FS.mkdirTree("/book");
  const serve = pyodide.pyimport("pencilpress.page.kernel.jobs")[role](
    (cell) => notify({ cell }),
    (text) => notify({ text }),
  );
  // This must follow the call of `role`, which may reload bypencil for the reader's code.
  pyodide.pyimport("bypencil.physics").use(
    (...situation) => {
      notify({ game: true });
      return newEngine(situation);
    },
    (...pose) => score(scene, [0, 0, ...pose]),
  );

  /** @type {(path: string, bytes: ArrayBuffer) => void} */
  function write(path, bytes) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(bytes));
  }
  return {
    /** @param {Job} job */
    run: (job) => JSON.parse(serve(JSON.stringify(job))),
    /** @type {(name: string, bytes: ArrayBuffer) => void} */
    addDiary: (name, bytes) => write(`${extractDir}/bypencil/pusht/${name}.npz`, bytes),
    /** @type {(path: string, bytes: ArrayBuffer) => void} */
    addFile: (path, bytes) => write(`/book/${path}`, bytes),
  };
}
