// Marking a pencil exercise. The twin of Pencil.mark in marking/pencil.py.
import { read, Unreadable } from "./reading.mjs";

const TOLERANCE = 1e-6;
const ROUNDED = 0.00501;

const same = (one, other, within = TOLERANCE) =>
  Array.isArray(one)
    ? one.length === other.length && one.every((entry, at) => same(entry, other[at]))
    : Math.abs(one - other) <= within;

const agree = (values, wanted) =>
  Object.entries(wanted).every(([name, value]) => same(values[name], value));

const listed = (boxes) => boxes.map(({ label }) => label.toLowerCase()).join("; ");

export function mark(boxes, { answer, mistakes }, typed) {
  const values = {};
  for (const { name, label, kind } of boxes) {
    try {
      if (typed[name]?.trim()) values[name] = read(typed[name], kind);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { state: "open", message: `${label}: ${error.message}` };
    }
  }
  const blank = boxes.filter(({ name }) => !(name in values));
  if (blank.length) return { state: "open", message: `Still to fill in: ${listed(blank)}.` };
  if (agree(values, answer)) return { state: "right", message: "Right. Well done." };
  const mistake = mistakes.find((known) => agree(values, known.values));
  if (mistake) return { state: "wrong", message: mistake.message };
  const off = boxes.filter(({ name }) => !same(values[name], answer[name]));
  if (off.every(({ name }) => same(values[name], answer[name], ROUNDED))) {
    return { state: "wrong", message: "Very close. Keep every decimal place, without rounding." };
  }
  return { state: "wrong", message: `Not yet. Look again at: ${listed(off)}.` };
}
