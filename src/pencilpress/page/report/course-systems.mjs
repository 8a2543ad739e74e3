// How course systems name the files in their downloads.
import { distinct, sharedLength } from "./collections.mjs";

/** @import { Submission } from "./submission.mjs" */

/**
 * @typedef {object} System
 * @property {string} title
 * @property {RegExp} pattern  Matches the path segment that names a student.
 * @property {RegExp} [extra]  Matches the name of a file that the system adds itself.
 * @property {(matches: Match[], areNew: boolean) => boolean} [isSure]  For a pattern with no marker.
 * @property {(matches: Match[]) => Match[]} [tidy]
 *
 * @typedef {object} Match  The pattern's groups, and where they were found.
 * @property {Submission} file
 * @property {number} depth
 * @property {string} name
 * @property {string} id
 * @property {string} [key]  Tells students apart, where the id and name do not.
 * @property {string} [anon]  Canvas's id for an anonymous student.
 * @property {string} [upload]  Canvas's id for the file.
 */

/** @type {System[]} */
const SYSTEMS = [
  {
    // Full Name_ID_assignsubmission_file. A default group has no id.
    title: "Moodle",
    pattern: /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]/,
  },
  {
    // Title_USER_attempt_2026-10-05-09-01-02_name
    title: "Blackboard",
    pattern: /^(?<name>.+?_.+?)_attempt_\d{4}(?:-\d\d){5}/,
    extra: /_attempt_\d{4}(?:-\d\d){5}\.txt$/,
    tidy: withoutTitle,
  },
  {
    // USERID-ASSIGNMENT - Full Name - Oct 5, 2026 901 AM
    title: "Brightspace",
    pattern: /^(?<id>\d+)-\d+ - (?<name>.+?) - [^-]*\d{4},? \d{3,4}/,
    extra: /^index\.html$/,
  },
  {
    // lastfirst_LATE_USERID_FILEID_name, or LATE_anon_ID_FILEID_name
    title: "Canvas",
    pattern: new RegExp(
      String.raw`^(?:(?:LATE_)?anon_(?!LATE_)(?<anon>[^\W_]+)|(?<name>[^\p{Lu}\p{Z}.-]*?)_(?:LATE_)?(?<id>\d+))` +
        String.raw`_(?:(?<upload>\d+)_.|(?:text|link)\.html$)`,
      "u",
    ),
    isSure: isFromCanvas,
    tidy: (matches) =>
      matches.map((match) =>
        match.anon ? { ...match, name: "Anonymous", id: match.anon } : match,
      ),
  },
];

/**
 * A title and a user name may both hold underscores. The title is the part that all share.
 * @type {(matches: Match[]) => Match[]}
 */
function withoutTitle(matches) {
  const shared = sharedLength(matches.map(({ name }) => name.split("_").slice(0, -1)));
  return matches.map((match) => {
    const user = match.name.split("_").slice(shared).join("_");
    return { ...match, key: match.name, name: user, id: user };
  });
}

/**
 * People write names such as hw_3_70410_a too, so the pattern alone proves nothing.
 * @type {(matches: Match[], areNew: boolean) => boolean}
 */
function isFromCanvas(matches, areNew) {
  /** @param {Match} match */
  const segment = ({ file, depth }) => file.path[depth];
  const [ids, steps] = [distinct(matches, ({ id }) => id), distinct(matches, segment)];
  const hasOneNameEach = distinct(matches, ({ id, name }) => `${id} ${name}`) === ids;
  const hasOwnUploads = distinct(matches, (match) => match.upload ?? segment(match)) === steps;
  const hasSeveralNames = distinct(matches, ({ anon, name }) => anon ?? name) > 1;
  const hasMarker = matches.some((match) => /(?:^|_)LATE_|^anon_/.test(segment(match)));
  const isItsZip = matches.every(({ file, depth }) => /^submissions\b/.test(file.path[depth - 1]));
  if (!hasOneNameEach || !hasOwnUploads) return false;
  if (hasSeveralNames) return hasMarker || isItsZip || (areNew && ids === matches.length);
  return steps === 1 && (hasMarker || (isItsZip && areNew));
}

/** @type {(system: System, files: Submission[]) => Match[]} */
function matchesOf({ pattern, tidy }, files) {
  const matches = files.flatMap((file) => {
    const depth = file.path.findIndex((segment) => pattern.test(segment));
    if (depth < 0) return [];
    const { name, id = "", ...others } = file.path[depth].match(pattern)?.groups ?? {};
    return [{ ...others, file, depth, name: name || id, id }];
  });
  return tidy?.(matches) ?? matches;
}

/**
 * Each { system, matches } that names any of the files, those that name most coming first.
 * @param {Submission[]} files
 */
export const systemsIn = (files) =>
  SYSTEMS.map((system) => ({ system, matches: matchesOf(system, files) }))
    .filter(({ matches }) => matches.length)
    .sort((one, other) => other.matches.length - one.matches.length);

/**
 * Whether this is a receipt or an index, which a course system adds to its download.
 * @param {Submission} file
 */
export const isExtra = ({ path }) =>
  SYSTEMS.some(({ extra }) => extra?.test(path[path.length - 1]));
