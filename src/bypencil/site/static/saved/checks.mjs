// Tests of a value's shape, for work that comes from a file or from storage.

export const isText = (value) => typeof value === "string";
export const isCount = (value) => Number.isInteger(value) && value >= 0;
export const isTable = (value) => typeof value === "object" && !!value && !Array.isArray(value);
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
export const isTableOf = (value, test) => isTable(value) && Object.values(value).every(test);

/** The value that JSON `text` holds, or undefined. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
