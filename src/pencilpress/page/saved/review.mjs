// The saved form of when one exercise comes back. docs/saved-work.md describes it.
import { isCount, isListOf, isObject, isString } from "./validators.mjs";

/** @import { ReviewRecord } from "./types.mjs" */

const DAY = 24 * 60 * 60 * 1000;

/**
 * The number of the local calendar day that holds this time.
 * @param {number} time
 */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

/**
 * A record dated after today shows that a clock is wrong, or was.
 * @type {(review: ReviewRecord, now: number) => boolean}
 */
export const isTrusted = (review, now) => dayOf(review.at) <= dayOf(now);

/**
 * With no record, as in work from before there were reviews, a solved exercise is due.
 * @type {() => ReviewRecord}
 */
export const blank = () => ({ at: 0, days: 0, slipped: false, seen: [], earlier: [] });

/** @type {(text: string) => ReviewRecord} */
export const salvaged = (text) => ({ ...blank(), earlier: [text] });

/** @param {ReviewRecord} record */
export const isValid = (record) =>
  isObject(record) &&
  isCount(record.at) &&
  isCount(record.days) &&
  typeof record.slipped === "boolean" &&
  isListOf(record.seen, isString) &&
  isListOf(record.earlier, isString);

/** @type {(here: ReviewRecord, incoming: ReviewRecord) => ReviewRecord} */
export function merged(here, incoming) {
  // A record dated in the future ranks just above a blank one, whose time is 0.
  /** @param {ReviewRecord} review */
  const timeOf = (review) => (isTrusted(review, Date.now()) ? review.at : 1);
  const [older, newer] = timeOf(incoming) > timeOf(here) ? [here, incoming] : [incoming, here];
  const seen = [...older.seen.filter((key) => !newer.seen.includes(key)), ...newer.seen];
  return { ...newer, seen, earlier: [...new Set([...here.earlier, ...incoming.earlier])] };
}
