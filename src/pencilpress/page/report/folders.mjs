// Which folders are students', and which hold a class. A zip counts as a folder.
import { distinct, groupBy } from "./groups.mjs";
import { nameOf, personIn, typedNames } from "./names.mjs";

const CROWD = 3; // names on the same work in one folder. One student may well use two.

/** Files with one topic are versions of one thing: progress files, or one page's notebooks. */
export const topicOf = ({ notebook, work }) => (notebook ? [...work.keys()].sort()[0] : "");

/** The folders between `depth` and the file that could be named for a person. */
const peopleBelow = ({ path }, depth) =>
  path
    .slice(depth, -1)
    .map((step) => personIn(step))
    .filter(Boolean);

/** The most different names that are given to one topic. */
const mostNames = (work, whoOf) =>
  Math.max(
    0,
    ...[...groupBy(work.filter(whoOf), topicOf).values()].map((same) => distinct(same, whoOf)),
  );

/**
 * Signs of several people among the files of a folder, whose contents begin at `depth`: how many
 * named subfolders hold work, and how many of those, or of the files' names, are on `Alike` work.
 */
export function countPeople(files, depth, ourNames) {
  const work = files.filter((file) => file.work);
  const places = work.map((file) => peopleBelow(file, depth).join("/")).filter(Boolean);
  const inName = (file) => !file.typed && personIn(nameOf(file), ourNames);
  return {
    places: new Set(places).size,
    placesAlike: mostNames(work, (file) => peopleBelow(file, depth).join("/")),
    namesAlike: Math.max(typedNames(work).length, mostNames(work, inName)),
    isNamed: work.some(inName),
  };
}

/** A Map from each file in a student's folder to that folder's `steps` and its `depth`. */
export function studentFolders(all, ourNames, isKnown) {
  const found = new Map();

  /** A folder that stands alone is the class's, unless nothing in it could be a second student's. */
  function isOneStudents(name, files, { places, namesAlike, isNamed }) {
    const nameless = files.filter((file) => file.work && !file.typed);
    const place = (file) => `${file.path.slice(0, -1)} ${topicOf(file)}`;
    if (places) return false;
    if (isKnown([name])) return true;
    return (
      !isNamed &&
      namesAlike < 2 &&
      nameless.length > 0 &&
      distinct(nameless, place) === nameless.length
    );
  }

  function search(files, depth, above, isInClass) {
    const deeper = files.filter(({ path }) => path.length > depth + 1);
    const folders = groupBy(deeper, ({ path }) => path[depth]);
    const hasLoose = depth > 0 && files.some(({ work, path }) => work && path.length === depth + 1);
    const isOnly = !isInClass && folders.size === 1 && !hasLoose;
    for (const [name, inside] of folders) {
      const give = (steps) => inside.map((file) => found.set(file, { steps, depth }));
      const enter = (...how) => search(inside, depth + 1, ...how);
      const signs = countPeople(inside, depth + 1, ourNames);
      const { places, placesAlike, namesAlike } = signs;
      if (isOnly || (!depth && !personIn(name))) {
        if (!isOneStudents(name, inside, signs)) enter(above, false);
        else give(isKnown([name]) ? [name] : inside[0].path.slice(0, depth + 1));
      } else if (!personIn(name)) enter(above, true);
      // Several things that the teacher chose together are as likely to be classes as students.
      else if (!depth && Math.max(placesAlike, namesAlike) > 1) enter([], false);
      else if ((depth ? placesAlike : places) > 1 || namesAlike >= CROWD) {
        enter([...above, name], depth > 0);
      } else give([...above, name]);
    }
  }
  search(all, 0, [], false);
  return found;
}
