import { ArrowRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { ruleInWords } from "@/lib/contract/rule-words";
import { excerpt } from "@/lib/contract/text";
import type { Change } from "@/lib/domain/ledger/difference";
import type { ToldEntry } from "@/lib/domain/ledger/tell-entry";

/** `withinDraft` is for a page that is about one draft, where its title would only repeat. */
type SentenceProps = { entry: ToldEntry; withinDraft?: boolean };

export function Sentence({ entry: { sentence, draftId }, withinDraft }: SentenceProps): ReactNode {
  return sentence.map(({ kind, text }, i) => {
    if (kind === "words") return text;
    if (kind === "draft" && withinDraft) return i === 0 ? "The draft" : "the draft";
    return (
      <bdi key={i} className="font-medium">
        {kind === "draft" ? (
          <Link href={`/record/drafts/${draftId}`} prefetch={false} className="hover:underline">
            “{text}”
          </Link>
        ) : (
          text
        )}
      </bdi>
    );
  });
}

const BRIEF = { changes: 6, characters: 400 };

/** What an entry says beyond its sentence. `brief` cuts it short, for a list. */
export function Particulars({ entry, brief }: { entry: ToldEntry; brief?: boolean }): ReactNode {
  const changes = brief ? entry.changes.slice(0, BRIEF.changes) : entry.changes;
  const more = entry.changes.length - changes.length;
  const cut = (text: string): string => (brief ? excerpt(text, BRIEF.characters) : text);
  return (
    <>
      {entry.quotations.map((text) => (
        <blockquote
          key={text}
          dir="auto"
          className="border-s-2 border-line-strong ps-2.5 text-sm whitespace-pre-wrap text-muted"
        >
          {cut(text)}
        </blockquote>
      ))}
      {entry.verdicts.map(({ rule, outcome, reason }) => (
        <p key={rule} className="text-sm text-muted">
          <Badge tone={outcome === "refuse" ? "danger" : "warning"}>{ruleInWords(rule)}</Badge> {cut(reason)}
        </p>
      ))}
      {changes.length > 0 && (
        <ul className="grid gap-0.5 text-sm text-muted">
          {changes.map(({ field, before, after }, i) => (
            <ChangeLine key={i} field={field} before={cut(before)} after={cut(after)} />
          ))}
          {more > 0 && (
            <li>
              <Link href={`/record/${entry.index}`} prefetch={false} className="link">
                and {more} more
              </Link>
            </li>
          )}
        </ul>
      )}
      {entry.signs && <p className="text-sm text-muted">{entry.signs}</p>}
      {entry.erased && <p className="text-sm text-muted italic">Its details are no longer stored.</p>}
    </>
  );
}

function ChangeLine({ field, before, after }: Change): ReactNode {
  return (
    <li>
      <bdi>{field}</bdi>:{" "}
      {before && (
        <>
          <span className="sr-only">was </span>
          <del dir="auto">{before}</del> <ArrowRight aria-hidden className="inline size-3" />
          <span className="sr-only">now</span>{" "}
        </>
      )}
      {after ? (
        <ins dir="auto" className="text-ink no-underline">
          {after}
        </ins>
      ) : (
        "none"
      )}
    </li>
  );
}

/** Later corrections and notes, set under the entry that they concern. */
export function Notes({ notes }: { notes: readonly ToldEntry[] }): ReactNode {
  return notes.map((note) => (
    <div key={note.index} className="grid gap-1 rounded-lg border bg-sunken px-3 py-2 text-sm">
      <p>
        <Sentence entry={note} />{" "}
        <Link href={`/record/${note.index}`} prefetch={false} className="text-muted hover:underline">
          <Time value={note.at} />
        </Link>
      </p>
      <Particulars entry={note} />
    </div>
  ));
}
