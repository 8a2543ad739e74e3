// The overview of progress, with export and import.
import { isRecord, isStarted, isTable, merged, VERSION } from "./record.mjs";
import { load, onOtherTab, save, savedIds, warnIn } from "./store.mjs";

const FORMAT = "bypencil-progress";
const MOST_MEGABYTES = 20; // above what a browser's storage holds, so any export fits

function exportFile() {
  const exercises = Object.fromEntries(savedIds().map((id) => [id, load(id)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, exercises }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${FORMAT}.json` }).click();
}

async function recordsIn(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
  const content = await new Response(file).json().catch(() => {
    throw new Error("it is damaged, or is not a progress file");
  });
  if (content?.format !== FORMAT) throw new Error("it is not a progress file from this book");
  if (content.version > VERSION) throw new Error("it comes from a newer edition of the book");
  if (content.version !== VERSION || !isTable(content.exercises)) throw new Error("it is damaged");
  const records = Object.entries(content.exercises);
  const damaged = records.find(([, record]) => !isRecord(record));
  if (damaged) throw new Error(`its entry for ${damaged[0].slice(0, 40)} is damaged`);
  return records;
}

export function mountProgress(el) {
  const find = (selector) => el.querySelector(selector);
  const rows = [...el.querySelectorAll("[data-for]")];
  const picker = find('[type="file"]');
  const status = find('[role="status"]');

  function show() {
    let solved = 0;
    for (const row of rows) {
      const record = load(row.dataset.for);
      const words = record.solved ? "✓ solved" : isStarted(record) ? "started" : "not started";
      Object.assign(row.querySelector("span"), { textContent: words });
      row.classList.toggle("bp-solved", record.solved);
      solved += record.solved;
    }
    find(".bp-total").textContent = `You have solved ${solved} of ${rows.length} exercises.`;
  }

  picker.addEventListener("change", async () => {
    try {
      const records = await recordsIn(picker.files[0]);
      for (const [id, record] of records) save(id, merged(load(id), record));
      status.textContent = `Imported. Exercises in the file: ${records.length}.`;
    } catch (error) {
      status.textContent = `The file was refused: ${error.message}. Nothing was changed.`;
    }
    picker.value = "";
    show();
  });
  find('[data-do="export"]').addEventListener("click", exportFile);
  find('[data-do="import"]').addEventListener("click", () => picker.click());
  onOtherTab(null, show);
  warnIn(find(".bp-unsaved"));
  show();
}
