import { Check, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { Fragment, type ReactNode, useEffect, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useHydrated } from "@/components/ui/scripted-button";
import type { InboxRow } from "@/lib/contract/inbox";
import { DraftRow } from "./draft-row";
import { filterOf, inboxHref } from "./filter-of";
import { type Steady, steadyRows } from "./steady-rows";
import type { Inbox } from "./use-inbox";

type DraftListProps = { inbox: Inbox; openId: string | undefined; grouped: boolean };

/** A finger does not hover, so the list stays still for a while after it has been touched. */
const AFTER_TOUCH_MS = 3000;
/** Beside an open draft the server draws only a windowful, which a phone does not even show. */
const FIRST_DRAWN = 12;

export function DraftList({ inbox, openId, grouped }: DraftListProps): ReactNode {
  const params = useSearchParams();
  const [held, setHeld] = useState<{ rows: InboxRow[]; liftedAt?: number }>();
  const rows: Steady<InboxRow>[] = held ? steadyRows(held.rows, inbox.rows) : inbox.rows;
  // A row that joins the end must keep its place too.
  if (held && rows.length > held.rows.length) setHeld({ ...held, rows });

  const drawn = useHydrated() || !openId ? rows : rows.slice(0, FIRST_DRAWN);

  const liftedAt = held?.liftedAt;
  useEffect(() => {
    if (liftedAt === undefined) return undefined;
    const timer = setTimeout(() => setHeld(undefined), AFTER_TOUCH_MS);
    return () => clearTimeout(timer);
  }, [liftedAt]);

  if (rows.length === 0) return <NothingHere params={params} />;
  return (
    <div
      aria-busy={inbox.switching}
      onPointerOver={() => setHeld(inbox.switching ? undefined : { rows })}
      onPointerLeave={({ pointerType, timeStamp }) =>
        setHeld(pointerType === "touch" ? { rows, liftedAt: timeStamp } : undefined)
      }
    >
      <ul aria-label="Drafts">
        {drawn.map((row, i) => (
          <Fragment key={row.id}>
            {grouped && row.yours !== rows[i - 1]?.yours && (
              <li className="border-b bg-sunken px-4 py-1.5 text-xs font-medium text-muted">
                {row.yours ? "Falls to you" : "With your directors"}
              </li>
            )}
            <DraftRow row={row} href={inboxHref(filterOf(params), row.id)} open={row.id === openId} />
          </Fragment>
        ))}
      </ul>
      {inbox.more && (
        <div className="flex justify-center p-3">
          <Button onClick={inbox.more.load} pending={inbox.more.pending}>
            Show more
          </Button>
        </div>
      )}
    </div>
  );
}

function NothingHere({ params }: { params: URLSearchParams }): ReactNode {
  if (params.has("q") || params.has("kind")) {
    const unfiltered = inboxHref(filterOf(params, { q: undefined, kind: undefined }));
    return (
      <EmptyState
        icon={<SearchX />}
        title="No matches"
        action={<ButtonLink href={unfiltered}>Clear the search</ButtonLink>}
      >
        Search finds titles, recipients, payees and agents.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={<Check />}
      title="Nothing here"
      action={<ButtonLink href="/record">Open the Record</ButtonLink>}
    >
      {params.get("view") === "recent"
        ? "Nothing has been decided lately."
        : "A new draft will appear by itself."}
    </EmptyState>
  );
}
