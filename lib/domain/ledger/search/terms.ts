/** Words and recipients are the only terms that hold content. The others are opaque ids and fixed names. */
export const WORD = "w:";
export const RECIPIENT = "to:";
export const PARTY = "party:";
export const TYPE = "type:";
export const RULE = "rule:";
export const SCOPE = "scope:";
export const MARK = "mark:";

/** Every term from the first to the second, both included. */
export type TermRange = readonly [string, string];

export function exactly(term: string): TermRange {
  return [term, term];
}

export function startingWith(start: string): TermRange {
  return [start, `${start}\u{10FFFF}`];
}

const LONGEST_WORD = 40;
// Scripts that are written without spaces are indexed a character at a time.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORDS = new RegExp(String.raw`[${UNSPACED}]|[[\p{L}\p{N}]--[${UNSPACED}]]+`, "gv");

/** The distinct words of a text, without case, accents or the commas in "1,200". */
export function wordsIn(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]|(?<=\d),(?=\d{3})/gu, "");
  const cut = (word: string): string =>
    word.length > LONGEST_WORD ? word.slice(0, LONGEST_WORD).replace(/\p{Surrogate}$/u, "") : word;
  return [...new Set(folded.match(WORDS)?.map(cut))];
}

/**
 * The terms under which a word is indexed, its own last. Any number of words can be "invoice" and a number, so
 * those are kept out of the way of a search by a word's start, which finds them by their letters alone.
 */
export function termsOfWord(word: string): string[] {
  const letters = /^(\D{4,})\d/u.exec(word)?.[1];
  return letters ? [WORD + letters, `${WORD}#${word}`] : [WORD + word];
}

/** "invoice" also finds "invoices". A short word or a number is matched whole, since too much starts with it. */
export function rangeOfWord(word: string): TermRange {
  return /^\p{L}{4,}$/u.test(word) ? startingWith(WORD + word) : exactly(termsOfWord(word).at(-1)!);
}
