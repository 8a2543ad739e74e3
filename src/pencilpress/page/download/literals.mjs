// What was typed in an answer box, as Python that `check` reads in the same way.
import { readBox } from "../exercises/marker.mjs";
import { isBlank, Unreadable } from "../explorers/lib/answer-parser.mjs";

/** @import { Box, Value } from "../exercises/types.mjs" */

export const ALSO_GIVEN = "# You also gave this answer on the page.\n";

/**
 * Text that cannot be read becomes a string, so that it is kept and is never run.
 * @type {(box: Box, text: string | undefined, answer: Value) => string}
 */
export function literal(box, text, answer) {
  if (!text || isBlank(text)) return "...";
  try {
    const value = readBox(box, text, answer);
    if (box.choices.length) {
      const index = box.choices.indexOf(String(value));
      return JSON.stringify(index < 0 ? text : String.fromCharCode("A".charCodeAt(0) + index));
    }
    return Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return JSON.stringify(text);
  }
}
