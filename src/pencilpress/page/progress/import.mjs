// Importing a progress file or a notebook, and saying what that did.
import { h } from "../explorers/lib/dom.mjs";
import { checkSize, FORMAT, progressIn } from "../saved/file.mjs";
import { normalizeName } from "../saved/name.mjs";
import { asText, attemptsIn } from "../saved/record.mjs";
import { addProgress, loadName, loadProgress } from "../saved/store.mjs";
import { messageOf, tryParseJson } from "../saved/validators.mjs";
import { cellName, summary } from "./export-preview.mjs";

/** @import { Progress, Work } from "../saved/types.mjs" */
/** @import { Note } from "./notebook-import.mjs" */

/**
 * @typedef {(id: string) => Node | string} LinkTo  Names an exercise.
 *
 * @typedef {object} Importing
 * @property {string} keysUrl  What site/report.py wrote for the class report.
 * @property {AbortSignal} signal
 * @property {(step: string) => void} onStep  Told how far a notebook has got.
 */

const ONLY_ANSWERS = "Any other cells that you added or changed stay in the notebook.";

/** @param {string} text */
const paragraph = (text) => h("p", {}, text);
/** @type {(heading: string, items: Node[]) => Node[]} */
const titledList = (heading, items) =>
  items.length ? [paragraph(heading), h("ul", {}, ...items)] : [];

/**
 * What an exercise's boxes hold in all its variants, or what an editor holds.
 * @type {(work: Work, id: string) => string[]}
 */
const textsIn = ({ exercises, cells }, id) =>
  exercises[id] ? attemptsIn(exercises[id]).map(asText) : [cells[id]?.code ?? []].flat();

/**
 * A list item for each answer, local or imported, that the merge moved to earlier work.
 * @type {(here: Work, incoming: Work, after: Work, linkTo: LinkTo) => Node[]}
 */
function displacedAnswers(here, incoming, after, linkTo) {
  return Object.keys({ ...incoming.exercises, ...incoming.cells }).flatMap((id) => {
    const [kept, { earlier = [] } = {}] = [
      textsIn(after, id),
      here.exercises[id] ?? here.cells[id],
    ];
    const isMine = textsIn(here, id).some((text) => !kept.includes(text));
    const isTheirs = textsIn(incoming, id).some((text) => ![...kept, ...earlier].includes(text));
    const where = incoming.cells[id] ? cellName(id) : linkTo(id);
    const which = isMine ? "that was here" : "in the file";
    return isMine || isTheirs ? h("li", {}, where, `: the answer ${which}`) : [];
  });
}

/** @type {(file: File, importing: Importing) => Promise<Progress & {notes?: Note[]}>} */
async function progressOf(file, importing) {
  checkSize(file.size);
  const content = tryParseJson(await file.text());
  const isNotebook = Array.isArray(content?.cells) || /\.ipynb$/i.test(file.name);
  if (content?.format === FORMAT || !isNotebook) return progressIn(content);
  return (await import("./notebook-import.mjs")).progressInNotebook(file, importing);
}

/**
 * Returns what to tell the reader.
 * @type {(file: File, linkTo: LinkTo, importing: Importing) => Promise<Node[]>}
 */
export async function importFile(file, linkTo, importing) {
  const { signal } = importing;
  /** @type {Promise<never>} */
  const stopped = new Promise((_, reject) => signal.addEventListener("abort", reject));
  try {
    const { name, work, notes } = await Promise.race([progressOf(file, importing), stopped]);
    const before = loadProgress().work;
    addProgress({ name, work });
    const moved = displacedAnswers(before, work, loadProgress().work, linkTo);
    const whose =
      name && normalizeName(name) !== normalizeName(loadName())
        ? ` The name in it is ${name.slice(0, 100)}, and yours was kept. If the work that was here is someone else's, start afresh and import again.`
        : "";
    const solved = Object.values(work.exercises).filter((record) => record.solved).length;
    const marked = notes
      ? ` Marked afresh, ${solved} ${solved === 1 ? "is" : "are"} right. ${ONLY_ANSWERS}`
      : "";
    const noted = (notes ?? []).map(({ id, text }) => h("li", {}, linkTo(id), `: ${text}`));
    return [
      paragraph(`Imported ${summary(work)}.${marked}${whose}`),
      ...titledList("These need a look:", noted),
      ...titledList("Where two answers met, one was moved aside, to Your earlier work:", moved),
    ];
  } catch (error) {
    if (signal.aborted) return [paragraph("Stopped. Nothing of this file was imported.")];
    return [paragraph(`The file was refused: ${messageOf(error)}. Nothing was changed.`)];
  }
}
