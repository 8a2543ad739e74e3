// What a teacher should look at: work that could not be read, and doubts about who is who.
import { count } from "../explorers/lib/svg.mjs";
import { normalizeName } from "../saved/name.mjs";
import { distinct, groupBy } from "./collections.mjs";
import { isExtra } from "./course-systems.mjs";
import { hasNoReadableFile, isTried } from "./marks.mjs";
import { isSameName, wordsOf } from "./names.mjs";
import { fullName, ruleOf } from "./roster.mjs";
import { fileName, looksLikeWork } from "./submission.mjs";

/** @import { Drop, Roster, Student } from "./roster.mjs" */
/** @import { Submission } from "./submission.mjs" */

/** @param {Student[]} students */
const joinNames = (students) => students.map(fullName).join(", ");
/** @param {Submission} file */
export const whyLeftOut = ({ path, error }) => `${path.join("/")} was left out: ${error}.`;

/** @param {Student} student */
function unreadable(student) {
  const isLost = hasNoReadableFile(student);
  const doubt = isLost ? "has nothing that can be marked" : "may have more right than is shown";
  const unread = student.files.filter(({ mayHoldWork }) => isLost || mayHoldWork).map(whyLeftOut);
  return unread.length ? [`${fullName(student)} ${doubt}. ${unread.join(" ")}`] : [];
}

/**
 * Suggests other grouping rules, if the default is a guess and they would give fewer rows.
 * @param {Drop} drop
 */
function otherRules(drop) {
  const [{ files, rules, chosen }, rule] = [drop, ruleOf(drop)];
  const tried = files.flatMap(({ work }) => [...(work?.keys() ?? [])]);
  const least = new Set(tried).size < tried.length ? 2 : 1; // the same exercise twice suggests a class
  const fewer = rules.filter(({ students }) => least <= students && students < rule.students);
  if (chosen || rule.isCertain || !fewer.length) return [];
  const offers = fewer.map((each) => `“${each.title}” gives ${count(each.students, "student")}`);
  return [
    `One student's files may be in several rows: ${offers.join(", and ")}. ` +
      "If that is how they were handed in, choose it under “Group by”.",
  ];
}

/**
 * As "Ada" could be "Ada Li".
 * @type {(one: string[], other: string[]) => boolean}
 */
function couldBe(one, other) {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}

/**
 * Rows whose files are signed in several names, or in a classmate's.
 * @type {(students: Student[], enrolled: {name: string, id: string}[]) => string[]}
 */
function oddSignatures(students, enrolled) {
  /** @param {Student} student */
  const signaturesOf = ({ files }) => files.flatMap(({ signature }) => signature || []);
  /** @type {(name: string, who: string | Student) => {words: string[], who: string | Student}} */
  const claim = (name, who) => ({ words: wordsOf(name), who });
  const known = students
    .flatMap((row) => [row.name, ...signaturesOf(row)].map((name) => claim(name, row.id || row)))
    .concat(enrolled.map(({ name, id }) => claim(name, id)));
  return students.flatMap((student) => {
    const names = [...groupBy(signaturesOf(student), normalizeName)].map(([, [first]]) => first);
    const signed = wordsOf(names[0] ?? student.name);
    /** @param {string[]} words */
    const fits = (words) => couldBe(signed, words) || isSameName(signed, words);
    const isAnothers =
      !fits(wordsOf(student.name)) &&
      known.some(({ who, words }) => who !== (student.id || student) && fits(words));
    if (names.length < 2 && !isAnothers) return [];
    const doubt = "If any of it is another student's, choose the name and correct the row.";
    return [`${fullName(student)} has work signed ${names.join(", and ")}. ${doubt}`];
  });
}

/** @param {Student} student */
const unknownExercises = (student) =>
  student.files.flatMap((file) => {
    const [ids, where] = [file.unknownIds?.join(", "), `${fullName(student)}: ${fileName(file)}`];
    return ids ? `${where} has work on exercises that this book lacks: ${ids}.` : [];
  });

/**
 * Namesakes whose ids all differ are known to be different people.
 * @type {(students: Student[]) => string[]}
 */
function namesakes(students) {
  const byName = groupBy(students, ({ plainName = "" }) => normalizeName(plainName));
  const advice = "If they are one student, choose the name and merge them.";
  return [...byName.values()]
    .filter((same) => same.length > 1)
    .filter((same) => same.some(({ id }) => !id) || distinct(same, ({ id }) => id) < same.length)
    .map((same) => `${joinNames(same)} share a name. ${advice}`);
}

/** @param {Student[]} students */
function sameWork(students) {
  const handedIn = students.flatMap((student) =>
    student.files
      .filter(({ work }) => work && [...work.values()].some(isTried))
      .map((file) => ({ file, student })),
  );
  return [...groupBy(handedIn, ({ file }) => file.hash).values()].flatMap((same) => {
    const who = [...new Set(same.map(({ student }) => student))];
    const name = fileName(same[0].file);
    if (who.length < 2) return [];
    return [`${joinNames(who)} each have a file with the same work as ${name}. Each is marked.`];
  });
}

/**
 * @param {Roster} roster
 * @param {Student[]} students
 * @param {{name: string, id: string}[]} enrolled  Those in the gradebook.
 * @returns {{ urgent: string[], minor: string[] }}
 */
export function noticesFor({ drops }, students, enrolled = []) {
  const leftOut = drops.flatMap((drop) =>
    drop.files.filter((file) => !ruleOf(drop).owners.has(file) && !isExtra(file)),
  );
  /** @param {Submission} file */
  const isUrgent = (file) => looksLikeWork(file) || file.path.length === 1;
  return {
    urgent: [
      ...leftOut.filter(isUrgent).map(whyLeftOut),
      ...students.flatMap(unreadable),
      ...new Set(drops.flatMap(otherRules)),
      ...oddSignatures(students, enrolled),
      ...namesakes(students),
      ...students.flatMap(unknownExercises),
      ...sameWork(students),
    ],
    minor: leftOut.filter((file) => !isUrgent(file)).map(whyLeftOut),
  };
}
