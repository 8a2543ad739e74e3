// A homework set is some exercises' ids in an address: ?set=id,id
import { copyText } from "./explorers/lib/dom.mjs";

/**
 * The set's `ids` that `known` has, and a `warning` about any others.
 * @type {(search: string, known: Map<string, unknown>) => {ids: string[], warning: string}}
 */
export function homeworkIn(search, known) {
  // A link pasted into a sentence may take its full stop or bracket along.
  const text = new URLSearchParams(search).getAll("set").join();
  const requested = [...new Set(text.split(/[\s,.;)>]+/).filter(Boolean))];
  const unknown = requested
    .filter((id) => !known.has(id))
    .join(", ")
    .slice(0, 200);
  return {
    ids: requested.filter((id) => known.has(id)),
    warning: unknown && `The link names exercises that this book lacks: ${unknown}.`,
  };
}

/** @type {(ids: string[], page: string) => string} */
export const linkFor = (ids, page) => new URL(`?set=${ids.map(encodeURIComponent)}`, page).href;

/** @type {(address: string, status: Element) => Promise<void>} */
export const copyAddress = (address, status) =>
  copyText(address, (...words) => status.replaceChildren(...words));
