// The rules by which one drop of files can be grouped into students, and which is safe to start on.
import { FORMAT } from "../saved/file.mjs";
import { normalizeName } from "../saved/name.mjs";
import { distinct, groupBy, sharedLength } from "./collections.mjs";
import { systemsIn } from "./course-systems.mjs";
import { fileName, looksLikeWork } from "./submission.mjs";

/** @import { Match, System } from "./course-systems.mjs" */
/** @import { Submission } from "./submission.mjs" */

/**
 * @typedef {object} Owner
 * @property {string | symbol} key  Files whose owners have the same key share a row.
 * @property {string} name
 * @property {string} id  The course system's, or "".
 *
 * @typedef {Map<Submission, Owner>} Owners  A file that is not here is in no row.
 *
 * @typedef {object} Grouping
 * @property {string} title
 * @property {Owners} owners
 * @property {boolean} isSafe  Whether it may be used without asking.
 * @property {boolean} [isCertain]  Whether a course system named all the work.
 *
 * @typedef {Grouping & {students: number}} Rule  A grouping that gives all the work a row.
 */

/** @typedef {(file: Submission) => unknown} Clue */

/** @type {Clue} */
const folderOf = ({ path }) => path.slice(0, -1).join("/");
/** @type {(grouping: Grouping) => Clue} */
const keyUnder = (grouping) => (file) => grouping.owners.get(file)?.key;

/**
 * What was added to one of the book's own names, as in "Ada Li walk-lab.ipynb".
 * @type {(file: Submission, bookNames: string[]) => string | undefined}
 */
function addedName(file, bookNames) {
  const stem = fileName(file).replace(/(?: ?\(\d+\))?\.\w+$/, "");
  const ours = bookNames.find((name) => stem.includes(name)) ?? stem;
  const words = stem.replace(ours, " ").match(/[\p{L}\p{M}\p{N}'’]+/gu);
  return words?.join(" ");
}

/**
 * The rules that could group these files. The first that `isSafe` is the default.
 * @param {Submission[]} files
 * @param {string[]} pages  The names of the book's notebooks.
 * @param {Set<Owner["key"]>} taken  The keys of the students who are in the report already.
 * @returns {Rule[]}
 */
export function rulesFor(files, pages, taken) {
  const candidates = files.filter(looksLikeWork);
  const work = files.filter((file) => file.work);
  const root = sharedLength(candidates.map(({ path }) => path.slice(0, -1)));
  const hasSubfolders = candidates.some(({ path }) => path.length > root + 1);
  const bookNames = [...pages, FORMAT].sort((one, other) => other.length - one.length);

  /** @type {(found: {system: System, matches: Match[]}) => Grouping} */
  function byCourse({ system, matches }) {
    /** @type {Owners} */
    const owners = new Map();
    for (const { file, name, id, key = `${id} ${name}` } of matches) {
      owners.set(file, { key: `${system.title} ${key}`, name, id });
    }
    const areNew = ![...owners.values()].some(({ key }) => taken.has(key));
    const isSafe = system.isSure?.(matches, areNew) ?? true;
    const isCertain = isSafe && work.every((file) => owners.has(file));
    return { title: `${system.title}'s names`, owners, isSafe, isCertain };
  }

  /**
   * Students can share a folder or a name, so this is a default only if it joins no files.
   * @type {(title: string, nameOf: (file: Submission) => string | undefined,
   *   mayBeDefault: boolean) => Grouping[]}
   */
  function byHint(title, nameOf, mayBeDefault) {
    /** @type {Owners} */
    const owners = new Map();
    for (const file of files) {
      const name = nameOf(file);
      if (name) owners.set(file, { key: `name ${normalizeName(name)}`, name, id: "" });
    }
    const keys = candidates.flatMap((file) => owners.get(file)?.key ?? []);
    const joinsNothing = new Set(keys).size === keys.length && !keys.some((key) => taken.has(key));
    const isSafe = mayBeDefault && joinsNothing && work.every((file) => owners.has(file));
    return keys.length ? [{ title, owners, isSafe }] : [];
  }

  /**
   * The folder or zip below the one that all the work shares, or else the outermost one.
   * @param {Submission} file
   */
  const inFolder = ({ path }) =>
    path.slice(0, -1)[hasSubfolders ? root : 0]?.replace(/\.zip$/i, "");

  /** @type {Grouping[]} */
  const groupings = [
    ...systemsIn(files).map(byCourse),
    ...byHint("A folder for each student", inFolder, hasSubfolders),
    ...byHint("The name typed in each file", ({ signature }) => signature, true),
    ...byHint("The name added to each file's name", (file) => addedName(file, bookNames), false),
    { title: "A row for each file", owners: new Map(), isSafe: true },
  ];

  const usual = groupings.filter(({ isSafe }) => isSafe)[0].owners;
  const clues = [folderOf, ...groupings.map(keyUnder)]; // signs that two files are one student's
  const byClue = clues.map((clue) => groupBy(work.filter(clue), clue));

  /** @param {Submission} file */
  function ownRow(file) {
    const name = file.signature || file.path.slice(work.length > 1 ? root : 0).join("/");
    return { key: Symbol(name), name, id: "" };
  }

  /**
   * A damaged file has no signature, but it still puts its owner's marks in doubt. So it goes
   * with the work that a clue ties it to, if that is all in one row. Failing that it gets a row,
   * unless nothing ties it to one student more than to another.
   * @type {(file: Submission, owners: Owners) => Owner | undefined}
   */
  function ownerOfDamaged(file, owners) {
    const near = clues.map((clue, index) => byClue[index].get(clue(file)) ?? []);
    const same = near.find((all) => distinct(all, (each) => owners.get(each)?.key) === 1);
    if (same) return owners.get(same[0]);
    const hasOwner = near.some(({ length }) => length > 0 && length < work.length);
    return usual.get(file) ?? (hasOwner ? ownRow(file) : undefined);
  }

  return groupings.map((grouping) => {
    const owners = new Map(grouping.owners);
    for (const file of work) owners.set(file, owners.get(file) ?? ownRow(file));
    for (const file of files.filter(({ mayHoldWork }) => mayHoldWork)) {
      const owner = owners.get(file) ?? ownerOfDamaged(file, owners);
      if (owner) owners.set(file, owner);
    }
    return { ...grouping, owners, students: distinct(owners.values(), ({ key }) => key) };
  });
}
