// Marking the students' code in turn, a few at once, each in a Python of their own.

import { messageOf } from "../saved/validators.mjs";
import { markCode } from "./code-marker.mjs";
import { needsPython } from "./marks.mjs";
import { withFreshPython } from "./sandbox.mjs";

/** @import { Student } from "./roster.mjs" */
/** @import { ExerciseKey, Exercises, Submission } from "./submission.mjs" */

const MAX_WORKERS = Math.min(navigator.hardwareConcurrency ?? 2, 4);

/**
 * `onChange()` follows each mark.
 * @param {Exercises} exercises
 * @param {() => void} onChange
 */
export function makeQueue(exercises, onChange) {
  const inProgress = new Set();
  /** @type {[Student[], ExerciseKey[], number]} */
  let [students, wanted, workers] = [[], [], 0];
  /** @param {Submission} file */
  const isDue = (file) => !inProgress.has(file) && needsPython(file, wanted);

  async function markNext() {
    const files = students.find((student) => student.files.some(isDue))?.files.filter(isDue);
    if (!files || queue.failure || workers >= MAX_WORKERS) return;
    workers++;
    for (const file of files) inProgress.add(file);
    markNext();
    try {
      await withFreshPython(async (run) => {
        for (const file of files) await markCode(file, exercises, run, onChange);
      });
    } catch (error) {
      queue.failure = messageOf(error);
    }
    workers--;
    for (const file of files) inProgress.delete(file);
    onChange();
    markNext();
  }

  const queue = {
    failure: "",
    /** @param {Student} student */
    isWaiting: ({ files }) => files.some((file) => inProgress.has(file) || isDue(file)),
    /**
     * Only the exercises in `set` are worth a Python.
     * @type {(all: Student[], set: ExerciseKey[]) => void}
     */
    start(all, set) {
      [students, wanted, queue.failure] = [all, set, ""];
      markNext();
    },
  };
  return queue;
}
