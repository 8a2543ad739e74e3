// A diary as the .npz that `load_diary` reads: a zip of three NumPy arrays.
import { mapInSlices } from "./time-slices.mjs";

/** @import { Game } from "./diary.mjs" */

const BINARY = "application/octet-stream";

/** @param {string} text */
const ascii = (text) => new TextEncoder().encode(text);
/** @param {number[]} values */
const shorts = (...values) => Uint16Array.from(values);
/** @param {number[]} values */
const longs = (...values) => Uint32Array.from(values);

/** @type {(type: string, shape: number[], chunks: BlobPart[]) => Blob} */
function npy(type, shape, chunks) {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape},)}`.padEnd(117);
  const magic = [Uint8Array.of(0x93), ascii("NUMPY"), Uint8Array.of(1, 0), shorts(118)];
  return new Blob([...magic, header, "\n", ...chunks]);
}

/** @param {Record<string, Blob>} files */
async function zip(files) {
  /** @type {BlobPart[][]} */
  const [entries, index] = [[], []];
  for (const [name, file] of Object.entries(files)) {
    // gzip holds just what zip wants: a 10-byte header, the deflated bytes, a checksum and a size.
    const gzip = await new Response(
      file.stream().pipeThrough(new CompressionStream("gzip")),
    ).blob();
    const [deflated, checksum] = [gzip.slice(10, -8), gzip.slice(-8, -4)];
    const sizes = [longs(deflated.size, file.size), shorts(name.length, 0)];
    const facts = new Blob([shorts(20, 0, 8, 0, 33), checksum, ...sizes]); // deflated, in 1980
    const offset = new Blob(entries).size;
    index.push("PK\x01\x02", shorts(20), facts, shorts(0, 0, 0), longs(0, offset), name);
    entries.push("PK\x03\x04", facts, name, deflated);
  }
  const [body, listing, count] = [new Blob(entries), new Blob(index), Object.keys(files).length];
  const end = [shorts(0, 0, count, count), longs(listing.size, body.size), shorts(0)];
  return new File([body, listing, "PK\x05\x06", ...end], "my-diary.npz", { type: BINARY });
}

/** @param {number[][]} rows */
const flattened = (rows) => Float64Array.from(rows.flat());

/**
 * Each game has to be replayed, which takes a while.
 * @type {(games: Game[]) => Promise<File>}
 */
export async function diaryFile(games) {
  let lines = 0;
  const ends = games.map((game) => {
    lines += game.length;
    return BigInt(lines);
  });
  /** @param {Game} game */
  const packed = (game) => [game.situations.slice(0, -1), game.decisions].map(flattened);
  const tables = await mapInSlices(games, packed);
  const [situations, decisions] = [0, 1].map((side) => tables.map((pair) => pair[side]));
  return zip({
    "situations.npy": npy("<f8", [lines, 5], situations),
    "decisions.npy": npy("<f8", [lines, 2], decisions),
    "game_ends.npy": npy("<i8", [games.length], [BigInt64Array.from(ends)]),
  });
}
