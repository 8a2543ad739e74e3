// This book's saved work. Each record has its own key, so two tabs cannot erase each other.

import { KIND_NAMES, KINDS, workOf } from "./kinds.mjs";
import { blank, fromFormat1, merged, salvaged } from "./record.mjs";
import {
  erase,
  eraseFromTab,
  eraseUnder,
  keysAfter,
  read,
  watch,
  write,
  writeAll,
} from "./storage.mjs";
import { fingerprint, tryParseJson } from "./validators.mjs";

/** @import { Progress, Records } from "./types.mjs" */

// A path holds no spaces, so the keys of a book at / never run into those of one at /other/.
const PATH = new URL("../../..", import.meta.url).pathname;
const BOOK = `bypencil-2 ${PATH} `;
const NAME = `${BOOK}name`;
const HOMEWORK = `${BOOK}homework`;
/** @type {(kind: keyof Records, id: string) => string} */
const keyOf = (kind, id) => `${BOOK}${kind} ${id}`;

// Format 1 keys name no book, so they are read and never changed: another book may need them.
const FORMAT_1 = "bypencil:";
/** @type {(kind: keyof Records, id: string) => string | null} */
const format1Text = (kind, id) => (kind === "exercises" ? read(FORMAT_1 + id) : null);

/**
 * @template {keyof Records} [K="exercises"]
 * @overload
 * @param {string} id
 * @param {K} [kind]
 * @returns {Records[K]}
 */
/**
 * @param {string} id
 * @param {keyof Records} kind
 */
export function load(id, kind = "exercises") {
  const text = read(keyOf(kind, id));
  const { record, absorbed } = tryParseJson(text) ?? {};
  const own =
    text === null ? null : KINDS[kind].isValid(record) ? record : KINDS[kind].salvaged(text);

  const oldText = format1Text(kind, id);
  if (oldText === null || fingerprint(oldText) === absorbed) return own ?? KINDS[kind].blank();
  const old = fromFormat1(tryParseJson(oldText)) ?? salvaged(oldText);
  return own ? merged(old, own) : old;
}

/**
 * The key and text that store `record`, which must come from `load`.
 * @type {(id: string, record: object, kind: keyof Records) => [string, string]}
 */
function entry(id, record, kind) {
  const oldText = format1Text(kind, id);
  const absorbed = oldText === null ? undefined : fingerprint(oldText);
  return [keyOf(kind, id), JSON.stringify({ record, absorbed })];
}

/**
 * @template {keyof Records} [K="exercises"]
 * @overload
 * @param {string} id
 * @param {Partial<Records[K]>} changes
 * @param {K} [kind]
 * @returns {Records[K]}
 */
/**
 * @param {string} id
 * @param {object} changes
 * @param {keyof Records} kind
 */
export function save(id, changes, kind = "exercises") {
  const record = { ...load(id, kind), ...changes };
  write(...entry(id, record, kind));
  return record;
}

/** @type {(id: string, kind: keyof Records) => void} */
export const remove = (id, kind) => erase(keyOf(kind, id));

/** @param {keyof Records} kind */
export function savedIds(kind) {
  const old = kind === "exercises" ? keysAfter(FORMAT_1) : [];
  return [...new Set([...keysAfter(keyOf(kind, "")), ...old])].sort();
}

export const loadName = () => read(NAME) ?? "";
/** @param {string} name */
export const saveName = (name) => write(NAME, name);

/** The query of the homework link that was opened last. */
export const loadHomework = () => read(HOMEWORK) ?? "";
/** @param {string} query */
export const saveHomework = (query) => write(HOMEWORK, query);

/** Erases the name and all the work. Format 1 keys stay, so blank records override them. */
export function eraseAll() {
  const homework = loadHomework(); // the next student is here for the same one
  eraseUnder(BOOK);
  if (homework) saveHomework(homework);
  for (const id of keysAfter(FORMAT_1)) write(...entry(id, blank(), "exercises"));
  eraseFromTab(`bypencil-game ${PATH}`);
}

/**
 * Everything saved, as file.mjs takes it.
 * @returns {Progress}
 */
export function loadProgress() {
  const work = workOf((kind) => {
    const nothing = JSON.stringify(KINDS[kind].blank());
    const all = savedIds(kind).map((id) => [id, load(id, kind)]);
    return Object.fromEntries(all.filter(([, record]) => JSON.stringify(record) !== nothing));
  });
  return { name: loadName().trim(), work };
}

/**
 * The entries that add these records to those that are here. It throws if there would be too many.
 * @type {<K extends keyof Records>(records: Record<string, Records[K]>, kind: K) =>
 *   [string, string][]}
 */
function mergedEntries(records, kind) {
  const [{ maxRecords = Infinity, merged: merge }, here] = [KINDS[kind], savedIds(kind)];
  const total = new Set([...here, ...Object.keys(records)]).size;
  const tooMany = `it would make ${total} ${kind}, and the most is ${maxRecords}`;
  if (total > maxRecords && total > here.length) throw new Error(`${tooMany}. Delete some first`);
  return Object.keys(records).map((id) => entry(id, merge(load(id, kind), records[id]), kind));
}

/**
 * Merge in all of this progress, or else none of it and throw. A name already here stays.
 * @param {{name?: string, work: Partial<Progress["work"]>}} progress
 */
export function addProgress({ name, work }) {
  const entries = KIND_NAMES.flatMap((kind) => mergedEntries(work[kind] ?? {}, kind));
  writeAll(name && !loadName().trim() ? [...entries, [NAME, name]] : entries);
}

/**
 * Call `listener` when another tab changes the record `id`, or anything if `id` is null.
 * @type {(id: string | null, listener: () => void, kind?: keyof Records) => void}
 */
export function onOtherTab(id, listener, kind = "exercises") {
  /** @param {string} key */
  const isAny = (key) => key.startsWith(BOOK) || key.startsWith(FORMAT_1);
  /** @param {string} key */
  const isThis = (key) => key === keyOf(kind, `${id}`) || key === FORMAT_1 + id;
  watch(id === null ? isAny : isThis, listener);
}
