import addresses from "./addresses.mjs"; // written by the build

/**
 * Where a third-party file is: in the site's _static folder, or on jsDelivr.
 * @type {(name: string, file?: string) => string}
 */
export const address = (name, file = "") =>
  new URL(addresses[name] + file, new URL("..", import.meta.url)).href;

/** @type {(url: string | URL, options?: RequestInit) => Promise<ArrayBuffer>} */
export async function bytesAt(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response.arrayBuffer();
}

/** Whether the site has been built again since this page was opened, so that its files are gone. */
export const isRepublished = () =>
  fetch(import.meta.url, { cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    ({ status }) => status === 404,
    () => false,
  );
