import { findFigures } from "@/lib/domain/door/text/figures";
import { fold } from "@/lib/domain/door/text/fold";
import { matchAt, UNSPACED_SCRIPTS } from "@/lib/domain/door/text/patterns";

/** A quote that is cut from something longer in this many places is left unverified, to bound the work. */
const MOST_PLACES = 500;
const LONGEST_FIGURE = 80;

const LETTER = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{N}\p{M}])`;
const INSIDE_WORD_OR_NUMBER = new RegExp(
  [
    `(?<=${LETTER})${LETTER}`,
    String.raw`(?<=\d)[.,:/'-]\d|(?<=\d[.,:/'-])\d`,
    String.raw`(?<=\p{L})'t\b|(?<=\b[Nn]on-)\p{L}`,
  ].join("|"),
  "uy",
);

/** A source in the form that `quoteIsIn` searches: plain quotes and dashes, and single spaces. */
export function prepareSource(text: string): string {
  return fold(text)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/ ?-+ ?/g, (dash: string, index: number, whole: string) =>
      // Between two numbers, spaces are all that tell "tier 1 - 500" from a range.
      dash.includes(" ") && /^\d\d$/.test(whole.charAt(index - 1) + whole.charAt(index + dash.length))
        ? " - "
        : "-",
    )
    .trim();
}

function cutsWord(source: string, at: number): boolean {
  return matchAt(INSIDE_WORD_OR_NUMBER, source, at) !== null;
}

/** Catches "£5" out of "£5 million" and "400 kr" out of "2 400 kr". */
function cutsFigure(source: string, at: number): boolean {
  const from = Math.max(0, at - LONGEST_FIGURE);
  const figures = findFigures(source.slice(from, at + LONGEST_FIGURE));
  return figures.some(({ start, end }) => from + start < at && at < from + end);
}

/** Whether a quote stands in a source, from `prepareSource`, without cutting a word, number or figure. */
export function quoteIsIn(sourceText: string, quote: string): boolean {
  const wanted = prepareSource(quote);
  if (!wanted) return false;
  let start = -1;
  for (let place = 0; place < MOST_PLACES; place++) {
    start = sourceText.indexOf(wanted, start + 1);
    if (start < 0) return false;
    const ends = [start, start + wanted.length];
    if (!ends.some((at) => cutsWord(sourceText, at)) && !ends.some((at) => cutsFigure(sourceText, at)))
      return true;
  }
  return false;
}
