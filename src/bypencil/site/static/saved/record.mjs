// The saved form of one exercise's work. docs/saved-work.md describes it.

export const VERSION = 1;

export const blank = () => ({
  version: VERSION,
  state: "open",
  solved: false,
  hints: 0,
  variant: "",
  answers: {},
  code: null,
  earlier: [],
});

export const isTable = (value) => typeof value === "object" && !!value && !Array.isArray(value);
const isText = (value) => typeof value === "string";
const isTableOf = (value, test) => isTable(value) && Object.values(value).every(test);

export const isRecord = (record) =>
  isTable(record) &&
  record.version === VERSION &&
  ["open", "right", "wrong"].includes(record.state) &&
  typeof record.solved === "boolean" &&
  Number.isInteger(record.hints) &&
  isText(record.variant) &&
  isTableOf(record.answers, (typed) => isTableOf(typed, isText)) &&
  (record.code === null || isText(record.code)) &&
  Array.isArray(record.earlier) &&
  record.earlier.every(isText);

const hasText = (typed) => Object.values(typed).some((text) => text.trim());

export const isStarted = (record) =>
  record.code !== null || Object.values(record.answers).some(hasText);

export const asText = (variant, typed) =>
  [`For ${variant}:`, ...Object.entries(typed).map((entry) => entry.join(" = "))].join("\n");

/** `incoming` goes in the boxes, and whatever it displaces is kept as earlier work. */
export function merged(here, incoming) {
  const earlier = new Set([...here.earlier, ...incoming.earlier]);
  const arriving = Object.entries(incoming.answers).filter(([, typed]) => hasText(typed));
  const answers = { ...here.answers, ...Object.fromEntries(arriving) };
  for (const [variant, typed] of Object.entries(here.answers)) {
    const text = asText(variant, typed);
    if (hasText(typed) && text !== asText(variant, answers[variant])) earlier.add(text);
  }
  const code = incoming.code ?? here.code;
  if (here.code !== null && here.code !== code) earlier.add(here.code);
  return {
    ...(isStarted(incoming) || !isStarted(here) ? incoming : here),
    solved: here.solved || incoming.solved,
    hints: Math.max(here.hints, incoming.hints),
    answers,
    code,
    earlier: [...earlier],
  };
}
