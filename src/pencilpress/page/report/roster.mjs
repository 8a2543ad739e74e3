// Who is who. A roster holds only the files and the teacher's decisions, and the rows are derived
// from it: each drop's rule groups its files, and then the edits are replayed in order.
import { num } from "../explorers/lib/svg.mjs";
import { groupBy } from "./collections.mjs";
import { rulesFor } from "./rules.mjs";

/** @import { Rule } from "./rules.mjs" */
/** @import { Submission } from "./submission.mjs" */

/**
 * @typedef {object} Student  One row.
 * @property {string} name
 * @property {string} id  The course system's, or "".
 * @property {Submission[]} files
 * @property {Student[]} [parts]  The rows that its latest merge joined.
 * @property {boolean} [isRenamed]
 * @property {string} [plainName]  Its name without the number that tells namesakes apart.
 *
 * @typedef {object} Drop  Files that were added together.
 * @property {Submission[]} files
 * @property {Rule[]} rules
 * @property {Rule} [chosen]  The teacher's choice among them.
 *
 * @typedef {object} Edit  It names files, not rows, so it still applies under another rule.
 * @property {Submission[]} files
 * @property {(rows: Student[]) => Student[]} change  Replaces the rows that hold any of them.
 *
 * @typedef {{drops: Drop[], edits: Edit[]}} Roster
 */

const MOST_STUDENTS = 2000;
const LONGEST_NAME = 200;
const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {Roster} */
export const EMPTY = { drops: [], edits: [] };

/** @param {{name: string, id: string}} student */
export const fullName = ({ name, id }) => (id && id !== name ? `${name} (${id})` : name);

/** @param {Drop} drop */
export const ruleOf = ({ rules, chosen }) => chosen ?? rules.filter(({ isSafe }) => isSafe)[0];

/**
 * The key that detects a file added twice. Unsigned files must also match in modification time.
 * @param {Submission} file
 */
const identity = ({ path, hash, error, signature, modified }) =>
  JSON.stringify([path, hash, error, signature || modified]);

/** @type {(row: Student, files: Submission[]) => boolean} */
const holdsAny = (row, files) => row.files.some((file) => files.includes(file));

/** @param {Drop[]} drops */
function filesByOwner(drops) {
  const owned = drops.flatMap((drop) => {
    const { owners } = ruleOf(drop);
    return drop.files.flatMap((file) => {
      const owner = owners.get(file);
      return owner ? { ...owner, file } : [];
    });
  });
  return groupBy(owned, ({ key }) => key);
}

/**
 * @param {Roster} roster
 * @param {(student: Student) => string} nameOf  Gives a better name, if one is known.
 * @returns {Student[]}
 */
export function studentsOf({ drops, edits }, nameOf = ({ name }) => name) {
  /** @type {Student[]} */
  let rows = [...filesByOwner(drops).values()].map((owned) => {
    const [{ name, id }] = owned;
    return { name, id, files: owned.map(({ file }) => file) };
  });
  if (rows.length > MOST_STUDENTS)
    throw new Error(`a report holds at most ${num(MOST_STUDENTS)} rows`);
  for (const { files, change } of edits) {
    const touched = rows.filter((row) => holdsAny(row, files));
    if (touched.length)
      rows = [...rows.filter((row) => !touched.includes(row)), ...change(touched)];
  }
  // Namesakes are numbered as their files came, so that no edit swaps their numbers.
  const order = new Map(drops.flatMap(({ files }) => files).map((file, index) => [file, index]));
  const seen = new Map();
  const students = rows
    .filter(({ files }) => files.length)
    .sort((one, other) => Number(order.get(one.files[0])) - Number(order.get(other.files[0])))
    .map((row) => {
      const plainName = nameOf(row).slice(0, LONGEST_NAME);
      const number = row.id ? 1 : (seen.get(plainName) ?? 0) + 1;
      if (!row.id) seen.set(plainName, number);
      return { ...row, plainName, name: number > 1 ? `${plainName} (${number})` : plainName };
    });
  return students.sort(
    (one, other) => collator.compare(one.name, other.name) || collator.compare(one.id, other.id),
  );
}

/**
 * Adds those of the `given` files that are new, as a drop.
 * @type {(roster: Roster, given: Submission[], pages: string[]) => Roster}
 */
export function addDrop(roster, given, pages) {
  const present = new Set(roster.drops.flatMap((drop) => drop.files.map(identity)));
  const files = given.filter((file) => !present.has(identity(file)));
  if (!files.length) return roster;
  const rules = rulesFor(given, pages, new Set(filesByOwner(roster.drops).keys()));
  return { ...roster, drops: [...roster.drops, { files, rules }] };
}

/** @type {(roster: Roster, drop: Drop, chosen: Rule) => Roster} */
export function regroupDrop({ drops, edits }, drop, chosen) {
  return { drops: drops.map((each) => (each === drop ? { ...drop, chosen } : each)), edits };
}

/**
 * Forgets the row's files, so that they can be added again.
 * @type {(roster: Roster, student: Student) => Roster}
 */
export function removeStudent({ drops, edits }, student) {
  const rest = drops.map((drop) => without(drop, student.files));
  return { drops: rest.filter(({ files }) => files.length), edits };
}

/** @type {<T extends {files: Submission[]}>(all: T, gone: Submission[]) => T} */
const without = (all, gone) => ({ ...all, files: all.files.filter((one) => !gone.includes(one)) });

/** @type {(roster: Roster, files: Submission[], change: Edit["change"]) => Roster} */
const edit = ({ drops, edits }, files, change) => ({ drops, edits: [...edits, { files, change }] });

/**
 * Gives a row another name, or the name and id of a line in the gradebook.
 * @type {(roster: Roster, student: Student, label: {name: string, id?: string}) => Roster}
 */
export const relabel = (roster, { files }, label) =>
  edit(roster, files, (rows) => rows.map((row) => ({ ...row, ...label, isRenamed: true })));

/**
 * Merges two rows into one, with the name and id of `kept`.
 * @type {(roster: Roster, kept: Student, other: Student) => Roster}
 */
export const mergeStudents = (roster, kept, other) =>
  edit(roster, [...kept.files, ...other.files], (parts) => {
    const first = parts.find((row) => holdsAny(row, kept.files)) ?? parts[0];
    return [{ ...first, files: parts.flatMap(({ files }) => files), parts }];
  });

/**
 * Gives back the rows that the student's latest merge joined.
 * @type {(roster: Roster, student: Student) => Roster}
 */
export const unmergeStudent = (roster, { files }) =>
  edit(roster, files, (rows) => rows.flatMap((row) => row.parts ?? row));

/** @type {(roster: Roster, file: Submission) => Roster} */
export const leaveOut = (roster, file) => edit(roster, [file], ([row]) => [without(row, [file])]);

/**
 * Moves one file to a row of its own.
 * @type {(roster: Roster, file: Submission, name: string) => Roster}
 */
export const splitOff = (roster, file, name) =>
  edit(roster, [file], ([row]) => [without(row, [file]), { name, id: "", files: [file] }]);
