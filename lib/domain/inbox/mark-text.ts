import type { Evidence } from "@/lib/contract/draft";
import { findHiddenCharacters } from "@/lib/contract/hidden-characters";
import { findFigures } from "../door/text/figures";
import { supportFor } from "../evidence/match-figures";

/** A stretch of text. `supportedBy` is set on a figure, and `hidden` names characters that cannot be seen. */
export type Piece = { text: string; hidden?: string; supportedBy?: number | null };

export type Marker = (text: string) => Piece[];

/** Cuts text at each run of hidden characters. The pieces joined are always the text. */
export function markHidden(text: string): Piece[] {
  return cut(text, []);
}

/** Marks figures too, each with the verified quote that supports it, as the Door's evidence rule judges them. */
export function figureMarker(evidence: readonly Evidence[]): Marker {
  const quoted = evidence.map(({ verified, quote }) => (verified ? findFigures(quote) : []));
  return (text) =>
    cut(
      text,
      findFigures(text).map((figure) => ({ ...figure, supportedBy: supportFor(figure, quoted) })),
    );
}

type Figure = { start: number; end: number; supportedBy: number | null };

function cut(text: string, figures: Figure[]): Piece[] {
  const pieces: Piece[] = [];
  let [at, next] = [0, 0];
  /** A hidden character inside a figure splits it, and each part is still marked. */
  function takeVisible(until: number): void {
    while (at < until) {
      while ((figures[next]?.end ?? Infinity) <= at) next++;
      const figure = figures[next];
      const inside = figure !== undefined && figure.start <= at;
      const end = Math.min(until, inside ? figure.end : (figure?.start ?? until));
      pieces.push({ text: text.slice(at, end), supportedBy: inside ? figure.supportedBy : undefined });
      at = end;
    }
  }
  for (const { index, length, name } of findHiddenCharacters(text)) {
    takeVisible(index);
    at = index + length;
    pieces.push({ text: text.slice(index, at), hidden: name });
  }
  takeVisible(text.length);
  return pieces;
}
