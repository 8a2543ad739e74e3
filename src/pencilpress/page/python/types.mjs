// The messages between a page and its Python workers. kernel/jobs.py is the other end.

/** @import { Verdict } from "../exercises/types.mjs" */

/**
 * @typedef {object} MarkJob  Marks an editor's code.
 * @property {"mark"} job
 * @property {string} id
 * @property {string} source
 * @property {Record<string, string>} solved  Code that it may call, by exercise.
 *
 * @typedef {object} CellJob  Runs the last of `sources`, after the cells above it.
 * @property {"cell"} job
 * @property {string[]} sources
 * @property {number[]} skippable  The indexes of slow cells that run only if they are needed.
 * @property {number[]} [limits]  Each cell's time limit in seconds, or 0 for none.
 * @property {string} folder
 * @property {string[]} files  Linked files, which the worker fetches.
 * @property {string[]} absent  Libraries that a browser lacks.
 * @property {string} diary
 *
 * @typedef {object} NotebookJob  Runs a handed-in notebook for the class report.
 * @property {"notebook"} job
 * @property {string[]} sources
 * @property {number[]} skippable
 * @property {Record<number, string>} lost  How each of these cells ended an earlier worker.
 *
 * @typedef {MarkJob | CellJob | NotebookJob} Job
 *
 * @typedef {object} JobEvent  Sent while a job runs. It has one of these fields.
 * @property {number} [cell]  This cell has begun.
 * @property {string} [text]  This was printed.
 * @property {boolean} [game]  A game of Push-T has begun.
 */

/**
 * @typedef {object} WorkerStatus
 * @property {number} [downloads]  How many are in progress.
 * @property {boolean} [isReady]
 * @property {boolean} [finished]  The message also holds the job's result.
 * @property {"download" | "stall" | "start" | "time" | "crash"} [failure]
 * @property {string} [reason]
 *
 * @typedef {WorkerStatus & JobEvent} WorkerMessage  What worker.mjs posts.
 * @typedef {{printed: string, cell?: number, games: number}} PartialOutput
 *
 * @typedef {object} RunUpdate  What `runPython` reports during a run.
 * @property {string} [message]
 * @property {{value: number, max: number}} [progress]  Of loading Python.
 * @property {PartialOutput} [partial]
 *
 * @typedef {object} CellResult
 * @property {string} printed
 * @property {string} [folded]  What `reveal` keeps out of sight.
 * @property {[url: string, alt: string] | null} [picture]
 * @property {string} [note]
 * @property {string} [error]
 * @property {{at: number, error: string}[]} [above]  Errors in earlier cells, with their indexes.
 * @property {number} [cell]  In an unfinished run, the cell that was running.
 * @property {string} [message]  Why the run did not finish.
 * @property {boolean} [finished]
 */

/**
 * @typedef {Omit<Verdict, "state"> & {state: Verdict["state"] | "unmarked"}} ReportVerdict
 *
 * @typedef {object} Check  One call of `check` in a notebook.
 * @property {string} id
 * @property {number} at  The index of its cell.
 * @property {{number: number, typed: Record<string, string>}} [given]
 *
 * @typedef {object} SandboxMessage  What the class report's worker posts.
 * @property {boolean} [isReady]
 * @property {string} [reason]  Why Python could not start.
 * @property {number} [cell]  The last cell to begin.
 * @property {"crash" | "time"} [stop]  Why the job has no result.
 * @property {(ReportVerdict & Partial<Check>)[]} [marks]
 * @property {Record<number, ReportVerdict>} [faults]  By cell: why it stopped before its check.
 * @property {boolean} [timedOut]
 *
 * @typedef {(job: MarkJob | NotebookJob, onCell?: (cell: number) => void) =>
 *   Promise<SandboxMessage>} RunJob
 */

/**
 * @typedef {object} Pyodide  What is used of it.
 * @property {(code: string) => string} runPython
 * @property {(bytes: BufferSource, format: "zip", options: {extractDir: string}) => void}
 *   unpackArchive
 * @property {(options: {error: boolean}) => void} setStdin
 * @property {(buffer: {0: number}) => void} setInterruptBuffer
 * @property {{mkdirTree: (path: string) => void,
 *   writeFile: (path: string, bytes: Uint8Array) => void}} FS
 * @property {<Name extends keyof PythonModules>(name: Name) => PythonModules[Name]} pyimport
 *
 * @typedef {(onCell: (cell: number) => void, onText: (text: string) => void) =>
 *   (job: string) => string} Role
 * @typedef {{
 *   "pencilpress.page.kernel.jobs": {for_a_reader: Role, for_a_report: Role},
 *   "bypencil.physics": {use: (engine: (...situation: number[]) => object,
 *     score: (...pose: number[]) => number) => void},
 * }} PythonModules
 */

export {};
