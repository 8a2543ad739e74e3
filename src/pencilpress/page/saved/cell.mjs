// The saved form of one edited cell. Its id is the page's name, a slash, and the cell's id.
import { isListOf, isObject, isString } from "./validators.mjs";

/** @import { CellRecord } from "./types.mjs" */

/** @type {() => CellRecord} */
export const blank = () => ({ code: null, earlier: [] });

/** @type {(text: string) => CellRecord} */
export const salvaged = (text) => ({ code: null, earlier: [text] });

/** @param {CellRecord} record */
export const isValid = (record) =>
  isObject(record) &&
  (record.code === null || isString(record.code)) &&
  isListOf(record.earlier, isString);

/** @type {(here: CellRecord, incoming: CellRecord) => CellRecord} */
export function merged(here, incoming) {
  const code = incoming.code ?? here.code;
  const texts = new Set(here.earlier.concat(incoming.earlier, here.code ?? []));
  return { code, earlier: [...texts].filter((text) => text !== code) };
}
