// The files inside what the teacher gave, zips within zips included.
import { address } from "../address.mjs";
import { num } from "../explorers/lib/svg.mjs";

/**
 * @typedef {object} InputFile  A file that was chosen, dropped or found in a zip.
 * @property {string[]} path  Its folders and zips, and then its name.
 * @property {number} size
 * @property {number} [modified]
 * @property {() => Promise<string>} text  It rejects for a zip that was refused.
 * @property {() => Blob | Promise<Blob>} [blob]
 *
 * @typedef {InputFile & Required<Pick<InputFile, "blob">>} BlobFile
 * @typedef {{files: number, bytes: number}} Budget  How much more may be unpacked.
 * @typedef {[path: string, file: File]} Given  What the teacher chose or dropped.
 */

/**
 * @template T
 * @typedef {{getData: () => Promise<T>}} Writer
 */

/**
 * @typedef {object} ZipEntry
 * @property {string} filename
 * @property {boolean} directory
 * @property {boolean} encrypted
 * @property {number} uncompressedSize
 * @property {number} rawLastModDate
 * @property {<T>(writer: Writer<T>) => Promise<T>} getData
 *
 * @typedef {object} ZipLibrary  What is used of zip.js.
 * @property {new (blob: Blob) => object} BlobReader
 * @property {new () => Writer<Blob>} BlobWriter
 * @property {new () => Writer<Uint8Array>} Uint8ArrayWriter
 * @property {new (reader: object, options: object) =>
 *   {getEntriesGenerator: () => AsyncIterable<ZipEntry>}} ZipReader
 */

export const MOST_FILES = 20_000;
const MOST_LISTED = 5 * MOST_FILES; // in one zip, with its folders and all that is passed over
const MOST_GIGABYTES = 2;
const MOST_NESTED = 3;
const CLUTTER = /^(?:\.\w|~\$|__MACOSX$|__pycache__$)|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/i;
// Nothing is written to a disk, so no name is unsafe.
const ZIP_OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" };

/** @param {string} name */
const isZip = (name) => /\.zip$/i.test(name);

/** @param {string} path */
const segmentsOf = (path) =>
  path
    .normalize()
    .split(/[/\\]/)
    .filter((step) => step && step !== ".");

/** @type {(reason: string) => (cause: unknown) => Promise<never>} */
const rethrowAs = (reason) => (cause) => Promise.reject(new Error(reason, { cause }));

/** @param {string[]} steps */
export const isClutter = (steps) => steps.some((step) => CLUTTER.test(step));

/**
 * A zip's files, less the clutter, or null if there are too many.
 * @type {(zip: ZipLibrary, blob: Blob, budget: Budget) => Promise<ZipEntry[] | null>}
 */
async function listEntries(zip, blob, budget) {
  /** @type {[ZipEntry[], number]} */
  let [found, seen] = [[], 0];
  const reader = new zip.ZipReader(new zip.BlobReader(blob), ZIP_OPTIONS);
  for await (const entry of reader.getEntriesGenerator()) {
    if (!entry.directory && !isClutter(segmentsOf(entry.filename))) found.push(entry);
    if (found.length > budget.files || ++seen > MOST_LISTED) return null;
  }
  return found;
}

/**
 * A zip's files. Their declared sizes, which zip.js enforces, are taken from `budget`.
 * @type {(file: BlobFile, budget: Budget) => Promise<BlobFile[]>}
 */
async function unzip({ path, blob }, budget) {
  if (path.filter(isZip).length > MOST_NESTED) throw new Error("it lies inside too many zips");
  /** @type {ZipLibrary} */
  const zip = await import(address("@zip.js/zip.js", "index-native.min.js")).catch(
    rethrowAs("the zip reader could not load. Reload the page, or unzip it yourself"),
  );
  const entries = await listEntries(zip, await blob(), budget).catch(
    rethrowAs("it is a damaged zip"),
  );
  if (!entries) throw new Error(`it goes past the limit of ${num(MOST_FILES)} files at a time`);
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (bytes > budget.bytes) {
    throw new Error(`unpacked, it goes past the limit of ${MOST_GIGABYTES} GB at a time`);
  }
  if (entries.some(({ encrypted }) => encrypted)) throw new Error("it is locked with a password");
  if (!entries.length) throw new Error("it holds no files, or only hidden ones");
  budget.files -= entries.length;
  budget.bytes -= bytes;
  /** @type {<T>(entry: ZipEntry, writer: Writer<T>) => Promise<T>} */
  const read = (entry, writer) =>
    entry.getData(writer).catch(rethrowAs("it is damaged inside its zip"));
  return entries.map((entry) => ({
    path: [...path, ...segmentsOf(entry.filename)],
    size: entry.uncompressedSize,
    modified: entry.rawLastModDate,
    blob: () => read(entry, new zip.BlobWriter()),
    text: async () => new TextDecoder().decode(await read(entry, new zip.Uint8ArrayWriter())),
  }));
}

/** @type {(files: BlobFile[], budget: Budget) => AsyncGenerator<InputFile>} */
async function* walk(files, budget) {
  for (const file of files) {
    if (!isZip(file.path[file.path.length - 1])) yield file;
    else {
      try {
        yield* walk(await unzip(file, budget), budget);
      } catch (error) {
        yield { path: file.path, size: 0, text: () => Promise.reject(error) };
      }
    }
  }
}

/** @type {(given: Given[]) => AsyncGenerator<InputFile>} */
export function filesIn(given) {
  const files = given
    .map(([path, file]) => ({
      path: segmentsOf(path),
      size: file.size,
      modified: file.lastModified,
      blob: () => file,
      text: () => file.text(),
    }))
    // The first segment is what the teacher chose, and may be a hidden folder.
    .filter(({ path }) => !isClutter(path.length > 1 ? path.slice(1) : path));
  if (files.length > MOST_FILES) throw new Error(`the limit is ${num(MOST_FILES)} files at a time`);
  return walk(files, { files: MOST_FILES, bytes: MOST_GIGABYTES * 1e9 });
}
