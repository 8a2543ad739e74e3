// Which exercises come back, when, and with what numbers. Nothing here touches storage or the page.
import { dayOf, isTrusted } from "../saved/review.mjs";

/** @import { ExerciseRecord, ReviewRecord } from "../saved/types.mjs" */

/**
 * @typedef {{id?: string, page?: string, work: ExerciseRecord, review: ReviewRecord}} ReviewEntry
 */

const LONGEST_WAIT = 180; // days
const HANDFUL = 5;

/**
 * Calendar days from today until it is due, or a negative number once it is late.
 * @param {ReviewRecord} review
 * @param {number} now
 */
export function daysUntil(review, now) {
  if (!isTrusted(review, now)) return 0;
  return dayOf(review.at) + Math.min(review.days, LONGEST_WAIT) - dayOf(now);
}

/** @param {number} days */
export const inDays = (days) => (days > 1 ? `in ${days} days` : days > 0 ? "tomorrow" : "today");

/** @type {(entry: ReviewEntry, now: number) => boolean} */
export const isDue = ({ work, review }, now) => work.solved && daysUntil(review, now) <= 0;

/** @param {number} now */
export const firstSolved = (now) => ({ at: now, days: 1 });

/**
 * The changes to an entry's review after its first answer to the variant `key`.
 * @type {(entry: ReviewEntry, key: string, isRight: boolean, now: number) => Partial<ReviewRecord>}
 */
export function afterAnswer(entry, key, isRight, now) {
  const seen = [...entry.review.seen.filter((other) => other !== key), key];
  if (!isRight) return { seen, slipped: true, at: now, days: 1 };
  // A right answer before the due date does not lengthen the interval.
  if (!isDue(entry, now)) return { seen };
  const longer = Math.min(2 * Math.max(entry.review.days, 1) + 1, LONGEST_WAIT);
  return { seen, slipped: false, at: now, days: isTrusted(entry.review, now) ? longer : 1 };
}

/** @param {ReviewEntry} entry */
const hasSlipped = ({ work, review }) =>
  review.slipped || (!review.seen.length && (work.mistakes.length > 0 || work.tries > 1));

/**
 * A handful of `entries`: past mistakes first, and otherwise the pages take turns.
 * @type {<T extends ReviewEntry>(entries: T[], now: number) => T[]}
 */
export function handful(entries, now) {
  /** @type {[typeof entries, typeof entries]} */
  const [waiting, chosen] = [[...entries], []];
  /** @param {ReviewEntry} entry */
  const taken = (entry) => chosen.filter(({ page }) => page === entry.page).length;
  while (waiting.length && chosen.length < HANDFUL) {
    waiting.sort(
      (one, other) =>
        Number(hasSlipped(other)) - Number(hasSlipped(one)) ||
        taken(one) - taken(other) ||
        daysUntil(one.review, now) - daysUntil(other.review, now),
    );
    chosen.push(...waiting.splice(0, 1));
  }
  return chosen;
}

/**
 * The keys of the variants that the reader has met, oldest first. Its page opens on the `first`.
 * @type {(first: string, entry: ReviewEntry) => string[]}
 */
export function variantsMet(first, { work, review }) {
  return [first, ...Object.keys(work.answers), ...review.seen, work.variant || first];
}
