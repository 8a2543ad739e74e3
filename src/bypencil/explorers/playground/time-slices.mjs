// Long work, in slices, so that the page goes on drawing and listening.

const SLICE = 20; // milliseconds

// Not setTimeout, which a hidden tab throttles to once a second.
const yieldToBrowser = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * Like `items.map(work)`.
 * @type {<T, R>(items: T[], work: (item: T) => R) => Promise<R[]>}
 */
export async function mapInSlices(items, work) {
  const results = [];
  let since = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - since < SLICE) continue;
    await yieldToBrowser();
    since = performance.now();
  }
  return results;
}
