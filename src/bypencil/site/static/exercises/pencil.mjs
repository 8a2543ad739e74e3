// A pencil exercise's answer boxes.
import { mark } from "./marking.mjs";
import { asText } from "../saved/record.mjs";

export function mount(exercise) {
  const { find, button } = exercise;
  const { boxes, variants } = JSON.parse(find("script").textContent);
  const inputs = boxes.map(({ name }) => find(`[name="${name}"]`));
  const typed = () => Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
  let variant;

  /** Show a saved record, and return any of its answers that this edition has no box for. */
  function show({ variant: key, answers, state }) {
    variant = variants.find((each) => each.key === key) ?? variants[0];
    find(".bp-question").textContent = variant.question;
    find(".bp-solution p").textContent = variant.steps.join("\n");
    for (const input of inputs) input.value = answers[variant.key]?.[input.name] ?? "";
    const wasMarked = state !== "open" && key === variant.key;
    exercise.tell(wasMarked ? mark(boxes, variant, typed()) : { state: "open" });
    const hasPlace = ([saved, entries]) =>
      variants.some((each) => each.key === saved) &&
      Object.keys(entries).every((name) => name in variant.answer);
    return Object.entries(answers)
      .filter((entry) => !hasPlace(entry))
      .map((entry) => asText(...entry));
  }

  find("form").addEventListener("input", () => {
    const { answers } = exercise.load();
    const entries = { ...answers[variant.key], ...typed() };
    exercise.edit({ variant: variant.key, answers: { ...answers, [variant.key]: entries } });
  });
  button("another").addEventListener("click", () => {
    exercise.edit({ variant: variants[(variants.indexOf(variant) + 1) % variants.length].key });
    show(exercise.load());
    find(".bp-solution").open = false;
    exercise.tell({ state: "open", message: "The question has new numbers." });
  });
  return { show, submit: () => exercise.conclude(mark(boxes, variant, typed())) };
}
