import type { ReactNode } from "react";
import { markHidden, type Marker, type Piece } from "@/lib/domain/inbox/mark-text";

/** Text made of nothing but marks would swamp a browser. Past this many it is all still shown, in plain type. */
const MOST_DRAWN = 2000;

/** An agent's words, exactly: spaces kept, hidden characters named, and figures tied to their evidence. */
export function MarkedText({ text, mark = markHidden }: { text: string; mark?: Marker }): ReactNode {
  const pieces = mark(text);
  const rest = pieces.slice(MOST_DRAWN).map((piece) => (piece.hidden ? `⟦${piece.hidden}⟧` : piece.text));
  return (
    <bdi className="wrap-anywhere whitespace-pre-wrap">
      {pieces.slice(0, MOST_DRAWN).map(draw)}
      {rest.join("")}
    </bdi>
  );
}

function draw({ text, hidden, supportedBy }: Piece, key: number): ReactNode {
  if (hidden) {
    const count = Array.from(text).length;
    // The characters themselves are left out, so that an override cannot reorder what follows.
    return (
      <span
        key={key}
        className="mx-0.5 rounded-sm bg-danger-soft px-1 font-sans text-xs font-medium text-danger inset-ring inset-ring-current/25"
      >
        {count > 1 ? `${count} × ${hidden}` : hidden}
      </span>
    );
  }
  if (supportedBy === undefined) return text;
  if (supportedBy === null) {
    return (
      <mark
        key={key}
        title="No verified quote supports this"
        className="rounded-sm bg-warning-soft px-0.5 font-medium text-warning underline decoration-wavy decoration-1 underline-offset-3"
      >
        {text}
      </mark>
    );
  }
  return (
    <a
      key={key}
      href={`#evidence-${supportedBy + 1}`}
      title={`Supported by evidence ${supportedBy + 1}`}
      data-item={supportedBy + 1}
      className="rounded-sm bg-success-soft px-0.5 font-medium text-success underline decoration-current/40 underline-offset-3 after:ms-0.5 after:inline-block after:align-super after:text-[0.625rem]/none after:content-[attr(data-item)]"
    >
      {text}
    </a>
  );
}
