// Comparing names that a course system, a gradebook and a student each spell in their own way.

/**
 * Its words, in letters and digits only, since course systems drop the rest from a file's name.
 * @param {string} name
 */
export function wordsOf(name) {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .split(/[\s,_]+/);
  return words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, "")).filter(Boolean);
}

/**
 * The family name may come first in one and last in the other, and Canvas drops the spaces.
 * @type {(one: string[], other: string[]) => boolean}
 */
export function isSameName(one, other) {
  const [parted, whole] = one.length > other.length ? [one, other.join("")] : [other, one.join("")];
  if (!parted.every((word) => whole.includes(word))) return false; // the quick, common case
  return parted.some((_, at) => [...parted.slice(at), ...parted.slice(0, at)].join("") === whole);
}
