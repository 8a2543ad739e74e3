// The saved form of one game of Push-T. Its situations are recomputed by replaying it.
import limits from "../limits.mjs"; // written by the build
import { isCount, isListOf, isObject, isString } from "./validators.mjs";

/** @import { SavedGame } from "./types.mjs" */

export const maxRecords = limits.mostGames;

/** @type {() => SavedGame} */
export const blank = () => ({ start: null, targets: [], score: 0, earlier: [] });

/** @type {(text: string) => SavedGame} */
export const salvaged = (text) => ({ ...blank(), earlier: [text] });

/** @type {(top: number) => (value: unknown) => boolean} */
const upTo = (top) => (value) => typeof value === "number" && value >= 0 && value <= top;

/** @param {SavedGame} record */
const isPlayed = ({ start, targets }) =>
  isListOf(start, upTo(limits.side)) && start?.length === 5 && targets.length > 0;

/** @param {SavedGame} record */
export const isValid = (record) =>
  isObject(record) &&
  isListOf(record.targets, upTo(limits.side)) &&
  isCount(record.targets.length / 2) &&
  record.targets.length / 2 <= limits.longestGame &&
  (record.start === null || isPlayed(record)) &&
  upTo(1)(record.score) &&
  isListOf(record.earlier, isString);

/** @param {SavedGame} record */
const asText = ({ start, targets }) => JSON.stringify({ start, targets });

/**
 * A game never changes, so two under one id differ only if a file was edited.
 * @type {(here: SavedGame, incoming: SavedGame) => SavedGame}
 */
export function merged(here, incoming) {
  const kept = here.start ? here : incoming;
  const displaced = incoming.start && asText(incoming) !== asText(kept) ? [asText(incoming)] : [];
  const earlier = [...new Set([...here.earlier, ...incoming.earlier, ...displaced])];
  return { start: kept.start, targets: kept.targets, score: kept.score, earlier };
}
