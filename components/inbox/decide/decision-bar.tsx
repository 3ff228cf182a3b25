"use client";

import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, use, useActionState, useEffect, useState } from "react";
import { fetchLive, LIVE } from "@/components/shell/live-data";
import { ActionBar } from "@/components/shell/split-view";
import { Button, ButtonLink } from "@/components/ui/button";
import { dismissFailure } from "@/components/ui/failure";
import { Notice } from "@/components/ui/notice";
import { ScriptedButton } from "@/components/ui/scripted-button";
import type { DraftStamp } from "@/lib/contract/inbox";
import { postDecision } from "@/lib/surfaces/web/actions/posted-decision";
import { InboxContext } from "../inbox-context";
import { PostContext } from "./decision-form";
import { Decisions } from "./decisions";
import type { Offer } from "./offer";
import { UndoButton } from "./undo-button";
import { WordsDialog } from "./words-dialog";

/** Holds the decisions, and keeps the page above it up to date. */
export function DecisionBar({ offer, stamp }: { offer: Offer; stamp: DraftStamp }): ReactNode {
  const router = useRouter();
  const { shown, decide } = offer;
  const { data: latest = stamp } = useQuery({
    queryKey: [LIVE, "draft", shown.draftId],
    queryFn: ({ signal }) => fetchLive<DraftStamp>(`/api/inbox/${shown.draftId}`, signal),
    staleTime: 0,
    retry: false,
  });
  // Words are never swapped under someone who may be about to approve them.
  const superseded = decide !== undefined && latest.revision > shown.revision;
  useEffect(() => {
    if (latest.entry > stamp.entry && !superseded) router.refresh();
  }, [latest.entry, stamp.entry, superseded, router]);
  useEffect(() => dismissFailure, []);

  const [refusal, post] = useActionState(postDecision, "");
  // It is about the draft as it then stood.
  const [firstEntry] = useState(stamp.entry);

  const reading = typeof decide?.approval === "object" ? decide.approval : undefined;
  const [firstRead, setFirstRead] = useState(reading && { holds: reading.holds, revision: shown.revision });
  if (reading && (!firstRead || (reading.isOwnEdit && firstRead.revision !== shown.revision)))
    setFirstRead({ holds: reading.holds, revision: shown.revision });

  return (
    // The bar lies inside the scroll padding, so without the margin each press on it would scroll the draft.
    <ActionBar className="@container px-0 **:-scroll-mb-40">
      <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-3 px-(--gutter)">
        {refusal && stamp.entry === firstEntry && (
          <Notice role="alert" tone="danger">
            {refusal}
          </Notice>
        )}
        {superseded ? (
          <Notice
            role="status"
            tone="warning"
            action={
              <Button size="sm" onClick={() => router.refresh()}>
                Show the new revision
              </Button>
            }
          >
            This draft has been revised. You are reading an older version.
          </Notice>
        ) : (
          reading &&
          firstRead &&
          reading.holds !== firstRead.holds && (
            <Notice role="status" tone="accent">
              This is not what you first opened. Read it again before deciding.
            </Notice>
          )
        )}
        <PostContext value={post}>
          {decide ? (
            <Decisions key={shown.revision} offer={offer} decide={decide} />
          ) : (
            <Afterwards offer={offer} />
          )}
        </PostContext>
      </div>
    </ActionBar>
  );
}

function Afterwards({ offer: { shown, undo, cancel } }: { offer: Offer }): ReactNode {
  const { nextWaitingHref, listHref } = use(InboxContext);
  const [cancelling, setCancelling] = useState(false);
  return (
    <div className="flex flex-wrap items-center gap-2">
      {undo && <UndoButton draftId={shown.draftId} withinMs={undo.withinMs} />}
      {cancel && (
        <ScriptedButton variant="ghost" onClick={() => setCancelling(true)} data-command="Cancel the draft">
          Cancel
        </ScriptedButton>
      )}
      <ButtonLink
        href={nextWaitingHref ?? listHref}
        prefetch={Boolean(nextWaitingHref)}
        className="ms-auto @max-xl:flex-1"
      >
        {nextWaitingHref ? "Next waiting" : "Back to the list"} <ArrowRight />
      </ButtonLink>
      {cancelling && <WordsDialog decision="cancel" shown={shown} onClose={() => setCancelling(false)} />}
    </div>
  );
}
