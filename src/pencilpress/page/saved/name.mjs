/**
 * A name with its case, spacing and Unicode form normalized, for comparing.
 * @param {string} name
 */
export const normalizeName = (name) =>
  name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
