import { createHash } from "node:crypto";
import { MONTH, WEEKDAY } from "./calendar-words";
import { blankOut, findFigures } from "./figures";
import { fold, withoutPunctuation } from "./fold";
import { NUMBER_IN_WORDS } from "./numbers";
import { anyOf } from "./patterns";
import { withoutQuotedHistory } from "./quoted-history";

const GRAM = 5;

const DATE_WORD = anyOf([
  WEEKDAY,
  String.raw`(?!may\b)${MONTH}`,
  "(?<=(?:in|by|of|from|until|early|mid|late)[ -])may",
  "today|tonight|tomorrow|yesterday|noon|midday|midnight|eod|eow|eom|half|fortnight",
  "(?:this|next|last) (?:week|month|quarter|year|morning|afternoon|evening)",
  "(?<!good )(?:morning|afternoon|evening)",
  `(?:next|last) ${WEEKDAY}`,
]);
const QUANTITY = new RegExp(
  String.raw`(?:\d+(?:[.,:/]\d+)*|${NUMBER_IN_WORDS})(?: ?(?:[ap]\.?m|k|m|bn|minute|hour|day|week|month|year)(?=s?\b))?|\b${DATE_WORD}\b`,
  "g",
);

/** A message that is nothing but quotation is compared by what it quotes. */
function newText(text: string): string {
  return withoutQuotedHistory(text) || text;
}

function hashGram(text: string, start: number): number {
  let hash = 0x811c9dc5;
  for (let index = start; index < start + GRAM; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The set of character 5-grams in the new text, as sorted hashes. */
export function fingerprint(text: string): Uint32Array {
  const folded = fold(newText(text)).toLowerCase();
  const words = (withoutPunctuation(folded).trim() || folded.trim()).padEnd(GRAM);

  const hashes = new Uint32Array(words.length - GRAM + 1);
  for (let index = 0; index < hashes.length; index++) hashes[index] = hashGram(words, index);
  hashes.sort();

  let length = 0;
  // Written over the hashes already read.
  for (const hash of hashes) if (length === 0 || hash !== hashes[length - 1]) hashes[length++] = hash;
  return hashes.slice(0, length);
}

/** The Jaccard index of two fingerprints: 0 for nothing in common, 1 for the same text. */
export function similarity(a: Uint32Array, b: Uint32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const x = a[i]!;
    const y = b[j]!;
    if (x === y) shared++;
    if (x <= y) i++;
    if (x >= y) j++;
  }
  return shared / (a.length + b.length - shared);
}

/**
 * A digest of the figures, numbers and date words in the new text. Respelling a figure leaves it alone.
 * Their order counts, because swapping two prices is a correction.
 */
export function numbersIn(text: string): string {
  const own = newText(text);
  const figures = findFigures(own);
  const others = fold(blankOut(own, figures)).toLowerCase().match(QUANTITY) ?? [];
  const values = [...figures.map(({ value }) => value), ...others.map((other) => other.replace(/\s/g, ""))];
  return createHash("sha256").update(values.join("\n")).digest("hex");
}
