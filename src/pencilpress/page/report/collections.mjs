/**
 * As Map.groupBy, which Node 20 and Safari 17.3 lack.
 * @type {<T, K>(items: Iterable<T>, keyOf: (item: T) => K) => Map<K, T[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** @type {<T>(items: Iterable<T>, keyOf: (item: T) => unknown) => number} */
export const distinct = (items, keyOf) => groupBy(items, keyOf).size;

/**
 * How many leading entries all the `lists` have in common.
 * @param {string[][]} lists
 */
export function sharedLength(lists) {
  const [first = []] = lists;
  const differs = first.findIndex((entry, index) => lists.some((list) => list[index] !== entry));
  return differs < 0 ? first.length : differs;
}
