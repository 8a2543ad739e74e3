// Marking what needs Python. `run(job)` resolves to a result of kernel/jobs.py, or else to the
// `stop` that ended its Python and the `cell` that was running.
import { isRight, unmarked } from "./marks.mjs";

/** @import { MarkJob, ReportVerdict, RunJob, SandboxMessage } from "../python/types.mjs" */
/** @import { Notebook } from "./notebook.mjs" */
/** @import { Attempt, Entry, Exercises, Submission } from "./submission.mjs" */

const STATES = ["right", "wrong", "open", "unmarked"];
const STOPS = { crash: "crashed Python", time: "ran out of time" };
const MOST_STARTS = 8; // for one notebook

/**
 * Sanitizes a verdict from the sandbox, which a student's code could have forged.
 * @type {(mark: ReportVerdict) => ReportVerdict}
 */
function verdictOf({ state, message, mistake, detail }) {
  const texts = { message: String(message), mistake: String(mistake), detail: String(detail) };
  return STATES.includes(state) ? { state, ...texts } : unmarked("The code upset the marker.");
}

/**
 * A time-out or a crash may be the machine's doing, so it counts only if a second try repeats it.
 * @type {(job: MarkJob, run: RunJob) => Promise<ReportVerdict>}
 */
async function markEditor(job, run) {
  let result = await run(job);
  if (result.stop || result.timedOut) result = await run(job);
  const { stop, marks = [] } = result;
  return stop ? unmarked(`The code ${STOPS[stop]}.`) : verdictOf(marks[0]);
}

/** @type {(notebook: Notebook, run: RunJob) => Promise<SandboxMessage>} */
async function runNotebook({ sources, skippable }, run) {
  /** @type {[Set<number>, Record<number, string>]} */
  const [failedOnce, lost] = [new Set(), {}];
  let timedOut = null;
  for (let start = 0; start < MOST_STARTS; start++) {
    const result = await run({ job: "notebook", sources, skippable, lost });
    const { stop, cell = -1 } = result;
    if (stop) {
      if (failedOnce.has(cell)) lost[cell] = STOPS[stop];
      failedOnce.add(cell);
    } else if (timedOut || !result.timedOut) return result;
    else timedOut = result;
  }
  const fault = unmarked("The notebook crashed Python, or ran out of time, again and again.");
  return timedOut ?? { marks: [], faults: { ...sources.map(() => fault) } };
}

/**
 * @type {(notebook: Notebook, work: Map<string, Entry>, exercises: Exercises, run: RunJob) =>
 *   Promise<void>}
 */
async function markNotebook(notebook, work, exercises, run) {
  const { marks = [], faults = {} } = await runNotebook(notebook, run);
  for (const id of exercises.keys()) {
    const { attempts = [], mistakes = [] } = work.get(id) ?? {};
    const ran = marks
      .filter((mark) => mark.id === id && !notebook.settled.has(Number(mark.at)))
      .map((mark) => ({
        cellIndex: mark.at,
        cell: notebook.sources[Number(mark.at)],
        given: mark.given,
        verdict: verdictOf(mark),
      }));
    /** @param {Attempt} attempt */
    const hasRun = ({ cellIndex }) => ran.some((each) => each.cellIndex === cellIndex);
    const others = attempts.flatMap((attempt) => {
      if (attempt.verdict) return [attempt];
      const fault = !attempt.whyUnchecked && !hasRun(attempt) && faults[Number(attempt.cellIndex)];
      if (ran.length && !fault) return [];
      const why = attempt.whyUnchecked ?? "The cell never reaches its check.";
      return [{ ...attempt, verdict: fault ? verdictOf(fault) : unmarked(why) }];
    });
    if (ran.length || work.has(id)) work.set(id, { attempts: [...ran, ...others], mistakes });
  }
}

/**
 * Give a verdict to each of the file's attempts that has none.
 * @param {Partial<Submission>} file
 * @param {Exercises} exercises
 * @param {RunJob} run
 * @param {() => void} onMark
 */
export async function markCode({ notebook, work = new Map() }, exercises, run, onMark) {
  if (notebook) return markNotebook(notebook, work, exercises, run).then(onMark);
  /** @type {Record<string, string>} */
  const solved = {};
  /** @param {(attempt: Attempt) => unknown} isDue */
  async function pass(isDue) {
    for (const id of exercises.keys()) {
      const { attempts = [] } = work.get(id) ?? {};
      for (const attempt of attempts) {
        if (attempts.some(isRight) || !isDue(attempt)) continue;
        const { code: source = "" } = attempt;
        attempt.verdict = await markEditor({ job: "mark", id, source, solved }, run);
        if (isRight(attempt)) solved[id] = source;
        onMark();
      }
    }
  }
  await pass(({ verdict }) => !verdict);
  // A function may call one that was solved further down its page.
  await pass(({ code, verdict }) => code && verdict?.state === "wrong");
}
