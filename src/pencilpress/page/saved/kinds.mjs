// The kinds of work that are saved, exported and imported. Each is a table of records by id.
import * as cells from "./cell.mjs";
import * as games from "./game.mjs";
import * as exercises from "./record.mjs";
import * as reviews from "./review.mjs";

/** @import { Kind, Records, Work } from "./types.mjs" */

/** @type {{[K in keyof Records]: Kind<Records[K]>}} */
export const KINDS = { exercises, cells, games, reviews };

export const KIND_NAMES = /** @type {(keyof Records)[]} */ (Object.keys(KINDS));

/** @param {<K extends keyof Records>(kind: K) => Record<string, Records[K]>} tableOf */
export const workOf = (tableOf) =>
  /** @type {Work} */ (Object.fromEntries(KIND_NAMES.map((kind) => [kind, tableOf(kind)])));
