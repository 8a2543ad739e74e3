// Checks on work that comes from a file or from storage.

/** @type {(value: unknown) => value is string} */
export const isString = (value) => typeof value === "string";
/** @param {unknown} value */
export const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;
/** @type {(value: unknown) => value is object} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
/** @type {(value: unknown, test: (entry: unknown) => boolean) => boolean} */
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
/** @type {(value: unknown, test: (entry: unknown) => boolean) => boolean} */
export const isObjectOf = (value, test) => isObject(value) && Object.values(value).every(test);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The value that JSON `text` holds, or undefined.
 * @param {string | null} text
 */
export function tryParseJson(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/**
 * A non-cryptographic hash. `crypto.subtle` is not available over plain http.
 * @param {string} text
 */
export const fingerprint = (text) => {
  let [one, other] = [1, 7];
  for (let index = 0; index < text.length; index++) {
    one = Math.imul(one ^ text.charCodeAt(index), 16777619);
    other = Math.imul(other, 31) + text.charCodeAt(index);
  }
  return `${text.length} ${one} ${other | 0}`;
};
