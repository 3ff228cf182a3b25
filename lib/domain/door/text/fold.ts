import { NOT_ASCII } from "./patterns";

/** Text with one spelling for each character, and the way back to positions in the original. */
export type Folded = { text: string; originOf: (index: number) => number };

// oxlint-disable-next-line no-control-regex -- control characters are among those removed
const UNUSUAL = /[\ud800-\udbff][\udc00-\udfff]|[^\t\n\r\x20-\x7e]/g;
const INVISIBLE = new RegExp(String.raw`${NOT_ASCII}\p{Default_Ignorable_Code_Point}`, "gu");
const PUNCTUATION = String.raw`[\t\n\r!"'()*,./:;<=>?[\\\]^_\x60{|}~\-]|${NOT_ASCII}[^\p{L}\p{N}\p{M}\p{S}]`;
const BETWEEN_WORDS = new RegExp(`(?: |${PUNCTUATION}){2,}|${PUNCTUATION}`, "gu");
// Accents and optional vowel points go. Indic vowel signs stay, because they spell the word.
const DROPPED =
  /[\p{Default_Ignorable_Code_Point}\p{Cc}\u0640]|(?=\p{M})[\u0300-\u036f\u0591-\u065f\u1ab0-\u20ff]/gu;
const DIGIT = /\p{Nd}/u;
// Decomposing these would glue a footnote mark to a price, or "TM" to a word.
const KEPT_WHOLE = /[\p{No}™℠]/u;

const PLAIN_SPELLINGS: Record<string, string> = {
  "'": "‘’‚‛′ʼ´",
  '"': "“”„‟″«»",
  "-": "‐‑‒–—―−",
  " ": "\v\f\u2800",
  "\n": "\u0085\u2028\u2029",
  ".": "٫",
  ",": "٬",
  "%": "٪",
  σ: "ςΣ",
  ss: "ß",
  SS: "ẞ",
  ae: "æ",
  AE: "Æ",
  oe: "œ",
  OE: "Œ",
  o: "ø",
  O: "Ø",
  l: "ł",
  L: "Ł",
  d: "đ",
  D: "Đ",
  i: "ı",
};

const known = new Map(
  Object.entries(PLAIN_SPELLINGS).flatMap(([plain, forms]) => Array.from(forms, (form) => [form, plain])),
);
const MOST_REMEMBERED = 70_000;

/** Unicode lays every script's digits out in runs of ten, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

// One character at a time, because normalising a long run of combining marks takes quadratic time.
function foldCharacter(character: string): string {
  let plain = known.get(character);
  if (plain !== undefined) return plain;
  if (DIGIT.test(character)) plain = digitValue(character);
  else if (KEPT_WHOLE.test(character)) plain = character;
  else
    plain = Array.from(character.normalize("NFKD").replace(DROPPED, ""), (c) => known.get(c) ?? c).join("");
  if (known.size < MOST_REMEMBERED) known.set(character, plain);
  return plain;
}

/** Removes accents and invisible characters, and makes digits, quotes and dashes plain. Case is kept. */
export function fold(text: string): string {
  return text.replace(UNUSUAL, foldCharacter);
}

export function foldKeepingPlaces(original: string): Folded {
  const places: number[] = [];
  const shifts: number[] = [];
  let shift = 0;
  const text = original.replace(UNUSUAL, (character: string, index: number) => {
    const plain = foldCharacter(character);
    if (plain.length !== character.length) {
      places.push(index - shift + plain.length);
      shift += character.length - plain.length;
      shifts.push(shift);
    }
    return plain;
  });

  function originOf(index: number): number {
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((places[middle] ?? 0) <= index) low = middle + 1;
      else high = middle;
    }
    return index + (shifts[low - 1] ?? 0);
  }
  return { text, originOf };
}

/** The folded, lower-case ways to read a text: an invisible character may split a word or stand for a space. */
export function readingsOf(text: string): string[] {
  const spaced = text.replace(INVISIBLE, " ");
  return (spaced === text ? [text] : [text, spaced]).map((reading) => fold(reading).toLowerCase());
}

/** The words and symbols of folded text, with one space in place of whatever lay between them. */
export function withoutPunctuation(folded: string): string {
  return folded.replace(BETWEEN_WORDS, " ");
}
