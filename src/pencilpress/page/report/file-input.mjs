// Gathering and reading what the teacher chose or dropped.

import { messageOf } from "../saved/validators.mjs";
import { readGradebook } from "./gradebook.mjs";
import { readSubmission } from "./submission.mjs";
import { filesIn, isClutter, MOST_FILES } from "./unpack.mjs";

/** @import { Gradebook } from "./gradebook.mjs" */
/** @import { Book, Submission } from "./submission.mjs" */
/** @import { Given } from "./unpack.mjs" */

const READ_AT_ONCE = 8; // since reading a file is mostly waiting

/** @type {(files: Iterable<File>) => Given[]} */
export const pickedFiles = (files) =>
  [...files].map((file) => [file.webkitRelativePath || file.name, file]);

/** @type {(entry: FileSystemEntry, found: Given[]) => Promise<unknown>} */
async function collect(entry, found) {
  const file = /** @type {FileSystemFileEntry} */ (entry);
  if (entry.isFile) return found.push([entry.fullPath, await new Promise(file.file.bind(file))]);
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  let batch;
  do {
    batch = await new Promise(reader.readEntries.bind(reader)); // a hundred at a time
    await Promise.all(batch.map((inner) => isClutter([inner.name]) || collect(inner, found)));
  } while (batch.length && found.length <= MOST_FILES);
}

/**
 * Call it during the drop, since the browser then empties `transfer`.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  /** @type {Given[]} */
  const found = [];
  const walks = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? collect(entry, found) : file && found.push([file.name, file]);
  });
  await Promise.all(walks);
  return found;
}

/** @param {{path: string[]}} file */
export const isLooseCsv = ({ path }) => path.length === 1 && /\.csv$/i.test(path[0]);

/**
 * A CSV is a gradebook if it was added loose, and reads as one.
 * @type {(given: Given[] | Promise<Given[]>, book: Book, onProgress: (files: number) => void) =>
 *   Promise<{files: Submission[], gradebook?: Gradebook}>}
 */
export async function readAll(given, book, onProgress) {
  /** @type {Promise<Submission | Gradebook>[]} */
  const reads = [];
  for await (const file of filesIn(await given)) {
    const { path, blob } = file;
    const read =
      isLooseCsv(file) && blob
        ? readGradebook(path[0], await blob()).catch((error) => ({ path, error: messageOf(error) }))
        : readSubmission(file, book);
    onProgress(reads.push(read));
    await reads.at(-READ_AT_ONCE);
  }
  const all = await Promise.all(reads);
  const [gradebook, another] = all.filter((each) => "entries" in each);
  if (!all.length) throw new Error("it held no work");
  if (another) throw new Error("add one gradebook at a time");
  return { files: all.filter((each) => "path" in each), gradebook };
}
