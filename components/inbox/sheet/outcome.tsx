import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { describeProgress } from "../describe-progress";
import { MarkedText } from "./marked-text";

/** What became of a draft that no longer waits, and on whose word. */
export function Outcome({ sheet: { draft, state } }: { sheet: Sheet }): ReactNode {
  const { tone } = describeProgress({ ...draft, state });
  const outbox = draft.confirmedBy === "outbox";
  return (
    <Notice tone={tone} title={outbox ? "This e-mail was not delivered" : undefined}>
      <p>
        <MarkedText text={state === draft.state ? draft.stateReason : "Its time ran out."} />
      </p>
    </Notice>
  );
}
