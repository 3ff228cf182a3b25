import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { DispatchNotes } from "@/components/dispatch/dispatch-notes";
import { DraftTimeline } from "@/components/record/draft-timeline";
import { Avatar } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Hash } from "@/components/ui/code";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { capitalise } from "@/lib/contract/wording";
import { downloadPath } from "@/lib/domain/inbox/read-download";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { KIND_LOOKS } from "../kinds";
import { ProgressBadge } from "../progress-badge";
import { Clocks } from "./clocks";
import { DraftSteps } from "./draft-steps";
import { EarlierDrafts } from "./earlier-drafts";
import { Grounds } from "./grounds";
import { MarkedText } from "./marked-text";
import { Outcome } from "./outcome";
import { Part } from "./part";
import { TheAct } from "./the-act";
import { EveryVerdict, WhyItWaits } from "./verdicts";
import { WhatChanged } from "./what-changed";

/** A draft in any state: who, what and by when first, then the grounds, then the proof. */
export function DraftSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const { draft, revision, door, state, verdicts, requester } = sheet;
  return (
    <article className="scroll-mt-40 **:scroll-mt-16">
      <DraftSteps>
        <span role="status" className="flex">
          <ProgressBadge of={{ ...draft, state }} />
        </span>
        {draft.scopes.map((scope) => (
          <Badge key={scope} className="max-md:hidden">
            {capitalise(scope)}
          </Badge>
        ))}
        {draft.revision > 1 && <Badge>Revision {draft.revision}</Badge>}
      </DraftSteps>
      <div className="mx-auto grid max-w-3xl grid-cols-1 gap-5 px-(--gutter) pt-5 pb-10 md:gap-6 md:pt-7">
        <header>
          <h1 className="text-xl font-semibold tracking-tight md:text-2xl">
            <MarkedText text={draft.title} />
          </h1>
          <p className="mt-2 flex gap-2 text-sm text-muted">
            <Avatar name={door.agent.name} agent size="sm" />
            <span className="min-w-0">
              {KIND_LOOKS[draft.kind].name} from <bdi className="font-medium text-ink">{door.agent.name}</bdi>
              {requester && `, asked for by ${requester}`} ·{" "}
              <Time value={revision.createdAt} format="relative" />
              {state === "waiting" && (
                <>
                  {" "}
                  · due <Time value={draft.expiresAt} format="relative" />
                </>
              )}
            </span>
          </p>
        </header>
        {state === "waiting" ? <WhyItWaits verdicts={verdicts} /> : <Outcome sheet={sheet} />}
        <DispatchNotes sheet={sheet} />
        {sheet.toOutbox && (state === "waiting" || state === "cleared") && (
          <Notice tone="warning" title="It will not be delivered">
            No mail server is set, so it would go to the local outbox instead.
          </Notice>
        )}
        {!revision.context.erased && (
          <>
            <TheAct sheet={sheet} />
            <WhatChanged sheet={sheet} />
            <Grounds context={revision.context} earlier={sheet.previous?.revision.context} />
          </>
        )}
        <Clocks sheet={sheet} />
        <EarlierDrafts sheet={sheet} />
        <hr />
        <Part title="History">
          <DraftTimeline draft={draft} />
          <ButtonLink href={`/record/drafts/${draft.id}`} size="sm" className="mt-1 w-fit">
            Open the printable trace
          </ButtonLink>
        </Part>
        <Part title={`The hash of revision ${draft.revision}, which is all that an approval covers`}>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <Hash value={draft.payloadHash} />
            {!revision.context.erased && (
              <ButtonLink href={downloadPath(draft, "payload")} download size="sm" icon={<Download />}>
                Download the hashed bytes
              </ButtonLink>
            )}
          </div>
        </Part>
        <EveryVerdict verdicts={verdicts} />
      </div>
    </article>
  );
}
