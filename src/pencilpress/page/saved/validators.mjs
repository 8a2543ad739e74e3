// Checks on work that comes from a file or from storage.

export const isString = (value) => typeof value === "string";
export const isCount = (value) => Number.isInteger(value) && value >= 0;
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
export const isObjectOf = (value, test) => isObject(value) && Object.values(value).every(test);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** The value that JSON `text` holds, or undefined. */
export function tryParseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A non-cryptographic hash. `crypto.subtle` is not available over plain http. */
export const fingerprint = (text) => {
  let [one, other] = [1, 7];
  for (let index = 0; index < text.length; index++) {
    one = Math.imul(one ^ text.charCodeAt(index), 16777619);
    other = Math.imul(other, 31) + text.charCodeAt(index);
  }
  return `${text.length} ${one} ${other | 0}`;
};
