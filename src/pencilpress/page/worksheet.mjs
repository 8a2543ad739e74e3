// A homework set on paper: a worksheet in several versions, and its key.
import { freshVariant, roundedText } from "./exercises/fresh-variant.mjs";
import { showVariant } from "./exercises/pencil.mjs";
import { h } from "./explorers/lib/dom.mjs";
import { finderIn, fromHtml } from "./find.mjs";
import { homeworkIn } from "./homework.mjs";

/** @import { PencilData } from "./exercises/types.mjs" */
/** @import { ListedExercise } from "./review/card.mjs" */

/**
 * A static copy of an exercise, with no event handlers, and the answer in its solution's summary.
 * @param {string} html
 * @param {number} version Counted from 0.
 */
function card(html, version) {
  const el = fromHtml(html);
  const find = finderIn(el);
  for (const name of ["id", "data-exercise", "aria-labelledby"]) el.removeAttribute(name);
  find(".bp-solution").toggleAttribute("open");
  if (!find("script")) return el;
  /** @type {PencilData} */
  const { boxes, variants } = JSON.parse(find("script").text);
  /** @type {string[]} */
  const earlier = [];
  while (earlier.length < version) earlier.push(freshVariant(variants, earlier).key);
  const variant = freshVariant(variants, earlier);
  showVariant(el, variant);
  const answers = boxes.map(({ name, label, choices }) => {
    const text = roundedText(variant.answer[name]);
    const letter = choices.length ? `${String.fromCharCode(65 + choices.indexOf(text))}. ` : "";
    return h("div", {}, `${label}: ${letter}${text}`.replaceAll("`", ""));
  });
  find(".bp-solution summary").replaceChildren(...answers);
  return el;
}

/**
 * The class report keeps its set in the page's address, and has the buttons.
 * @param {HTMLElement} el
 */
export async function mountWorksheet(el) {
  /** @type {ListedExercise[]} */
  const cards = await (await fetch(String(el.dataset.worksheet))).json();
  const exercises = new Map(cards.map(({ id, html }) => [id, html]));
  const find = finderIn(document.body);
  const versions = find("select[name=version]");

  for (const button of find(".bp-sheet-tools").querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const { ids } = homeworkIn(location.search, exercises);
      const sheet = ids.map((id) => card(String(exercises.get(id)), versions.selectedIndex));
      find(".bp-sheet").dataset.kind = button.value;
      find(".bp-sheet b").textContent = `${button.value}, version ${versions.value}`;
      find(".bp-sheet td").replaceChildren(...sheet);
      el.hidden = false;
      print();
    });
  }
  // The browser's own Print gives the report.
  addEventListener("afterprint", () => el.toggleAttribute("hidden", true));
}
