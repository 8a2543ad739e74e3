// Reading and writing a progress file. Nothing here touches storage or the page.

import { KINDS, workOf } from "./kinds.mjs";
import { fromFormat1 } from "./record.mjs";
import { isObject, isString } from "./validators.mjs";

/** @import { Progress, ProgressFile, Records } from "./types.mjs" */

export const FORMAT = "bypencil-progress";
const VERSION = 2;
const MOST_MEGABYTES = 20; // above what a browser's storage holds, so any export fits

/** @type {<A, B>(table: Record<string, A>, change: (value: A) => B) => Record<string, B>} */
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

/** @param {Progress} progress */
export function progressFile({ name, work }) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, name, ...work });
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...[FORMAT, ...words].join("-")].slice(0, 70).join("");
  return new File([text], `${stem}.json`, { type: "application/json" });
}

/** @type {<K extends keyof Records>(table: unknown, kind: K) => Record<string, Records[K]>} */
function validated(table, kind) {
  if (!isObject(table)) throw new Error("it is damaged");
  const records = Object.entries(table);
  const [damaged] = records.find(([, record]) => !KINDS[kind].isValid(record)) ?? [];
  if (damaged !== undefined) throw new Error(`its entry for ${damaged.slice(0, 40)} is damaged`);
  return Object.fromEntries(records);
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MOST_MEGABYTES * 1e6) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
}

/**
 * The progress in a parsed file of either format. An error's message says why "it" is refused.
 * @type {(content: ProgressFile | undefined) => Progress}
 */
export function progressIn(content) {
  if (content === undefined) throw new Error("it is damaged, or is not a progress file");
  if (content?.format !== FORMAT) throw new Error("it is not a progress file from this book");

  const { format: _, version, name = "", ...tables } = content;
  const hasNewKind = Object.keys(tables).some((kind) => !Object.hasOwn(KINDS, kind));
  if (version > VERSION || (version === VERSION && hasNewKind)) {
    throw new Error("it comes from a newer edition of the book");
  }
  if (![1, VERSION].includes(version) || !isString(name) || !isObject(tables.exercises)) {
    throw new Error("it is damaged");
  }
  /** @type {{[K in keyof Records]?: object}} */
  const found = version === 1 ? { exercises: mapValues(tables.exercises, fromFormat1) } : tables;
  return { name: name.trim(), work: workOf((kind) => validated(found[kind] ?? {}, kind)) };
}
