// The review page: which cards are on show, and what is still due.

import { bytesAt } from "../address.mjs";
import { count } from "../explorers/lib/svg.mjs";
import { finderIn } from "../find.mjs";
import { showSaveWarningIn } from "../saved/export.mjs";
import { dayOf } from "../saved/review.mjs";
import { onOtherTab } from "../saved/store.mjs";
import { makeCard } from "./card.mjs";
import { onNewDay, recordsOf } from "./due.mjs";
import { daysUntil, handful, inDays, isDue } from "./schedule.mjs";

/** @import { CardState, ListedExercise } from "./card.mjs" */
/** @import { ReviewEntry } from "./schedule.mjs" */

/** @type {(entries: ReviewEntry[], now: number) => string} */
function summary(entries, now) {
  const solved = entries.filter(({ work }) => work.solved);
  const due = solved.filter((entry) => isDue(entry, now)).length;
  if (due) return `${count(due, "exercise")} ${due > 1 ? "are" : "is"} due.`;
  if (!solved.length) return "Nothing is due yet. Solve a pencil exercise, and it comes back here.";
  const soonest = Math.min(...solved.map(({ review }) => daysUntil(review, now)));
  return `Nothing is due. The next one comes back ${inDays(soonest)}.`;
}

/** @param {HTMLElement} el */
export async function mountReview(el) {
  const find = finderIn(el);
  /** @type {ListedExercise[]} */
  const exercises = await new Response(await bytesAt(String(el.dataset.review))).json();
  const byId = Object.fromEntries(exercises.map((each) => [each.id, each]));
  const entries = () => exercises.map((each) => ({ ...each, ...recordsOf(each.id) }));
  const due = () => entries().filter((entry) => isDue(entry, Date.now()));
  const [more, form] = [find('[data-do="more"]'), find("form")];
  /** @type {CardState[]} */
  let cards = [];
  /** @type {string[]} */
  let offered = [];

  function showSummary() {
    find(".bp-total").textContent = summary(entries(), Date.now());
    more.hidden = !cards.every((card) => "wasRight" in card) || !due().length;
  }
  function onAnswer() {
    history.replaceState(null, "");
    showSummary();
  }
  /** @param {CardState[]} states */
  async function show(states) {
    cards = states.filter(({ id }) => byId[id]);
    const made = await Promise.all(cards.map((card) => makeCard(byId[card.id], card, onAnswer)));
    find(".bp-cards").replaceChildren(...made);
    offered = [...offered, ...cards.map(({ id }) => id)];
    showSummary();
  }
  /** @param {(ReviewEntry & ListedExercise)[]} candidates */
  const offer = (candidates) => show(handful(candidates, Date.now()).map(({ id }) => ({ id })));
  const focusFirstInput = () => find(".bp-cards input")?.focus();

  more.addEventListener("click", () => offer(due()).then(focusFirstInput));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const pages = new FormData(form).getAll("page");
    find(".bp-choose").hidden = pages.length > 0;
    if (!pages.length) return;
    // Practice goes through all of the chosen pages before it repeats an exercise.
    const onPages = entries().filter(({ page }) => pages.includes(page));
    if (onPages.every(({ id }) => offered.includes(id))) offered = [];
    offer(onPages.filter(({ id }) => !offered.includes(id))).then(focusFirstInput);
  });
  form.hidden = false;
  showSaveWarningIn(find(":scope > .bp-unsaved"));
  onNewDay(() => (cards.length ? showSummary() : offer(due())));
  onOtherTab(null, showSummary);
  // A reader who follows a link, and comes Back the same day, finds the same cards.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]"))
      history.replaceState({ cards, day: dayOf(Date.now()) }, "");
  });
  const restored = history.state?.day === dayOf(Date.now()) ? history.state.cards : [];
  await (restored.length ? show(restored) : offer(due()));
}
