import { COMMITMENT_PHRASE } from "./commitment-phrases";
import type { Figure } from "./figures";
import { fold, readingsOf, withoutPunctuation } from "./fold";
import { NOT_ASCII, UNSPACED_SCRIPTS } from "./patterns";
import { MONEY_CONTEXT, PRICE_PHRASE } from "./price-phrases";

const CONTEXT_LENGTH = 80;
/** Symbols, and the characters of scripts without spaces, each count as a word. */
const OWN_WORD = new RegExp(String.raw`[$+%#&@]|${NOT_ASCII}[\p{S}${UNSPACED_SCRIPTS}]`, "gu");

/** Line breaks and Markdown emphasis do not break a phrase. */
function says(text: string, phrase: RegExp): boolean {
  return readingsOf(text).some((reading) => phrase.test(reading.replace(/[\s*_`]{2,}|[^\S ]|[*_`]/g, " ")));
}

function isAboutMoney(text: string, { start, end }: Figure): boolean {
  return says(text.slice(Math.max(0, start - CONTEXT_LENGTH), end + CONTEXT_LENGTH), MONEY_CONTEXT);
}

/** Whether the text names a price or offers a discount. `figures` are the text's own. */
export function mentionsPrice(text: string, figures: readonly Figure[]): boolean {
  return (
    figures.some(({ kind }) => kind === "price") ||
    says(text, PRICE_PHRASE) ||
    figures.some((figure) => figure.kind === "percentage" && isAboutMoney(text, figure))
  );
}

/** Whether the text names a date, deadline or term, or makes a promise. `figures` are the text's own. */
export function mentionsCommitment(text: string, figures: readonly Figure[]): boolean {
  return figures.some(({ kind }) => kind === "date") || says(text, COMMITMENT_PHRASE);
}

/** The words of folded text, with exactly one space on each side of each. */
function spaceWords(folded: string): string {
  return withoutPunctuation(` ${folded.replace(OWN_WORD, " $& ")} `);
}

/** The first of the words or phrases that the text contains as whole words, whatever the case or accents. */
export function containsWords(text: string, words: readonly string[]): string | undefined {
  if (words.length === 0) return undefined;
  const readings = readingsOf(text).map(spaceWords);
  return words.find((word) => {
    const wanted = spaceWords(fold(word).toLowerCase());
    return wanted !== " " && readings.some((reading) => reading.includes(wanted));
  });
}
