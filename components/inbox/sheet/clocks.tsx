import type { ReactNode } from "react";
import { Fact, Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import { inWords } from "@/lib/contract/text";
import { countOf } from "@/lib/contract/wording";
import { isPaused } from "@/lib/domain/door/rules/paused";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { scopesLeft } from "@/lib/domain/signature/authority";
import { type Prospect, stillNeeds } from "@/lib/domain/signature/weigh-approval";
import { MarkedText } from "./marked-text";
import { Part } from "./part";

/** Both clocks, and when it will leave, before anyone approves. */
export function Clocks({ sheet }: { sheet: Sheet }): ReactNode {
  const { draft, state, prospect, approvedBy, now } = sheet;
  if (state !== "waiting" && state !== "cleared" && state !== "returned") return null;
  const mayApprove = prospect && !prospect.forbidden && !prospect.needless;
  const labels = { waiting: "Decide by", returned: "Revision due", cleared: "Must leave by" };
  return (
    <Part title="Timing">
      <Facts className="text-sm">
        {approvedBy.length > 0 && (
          <Fact label="Signed by">
            <MarkedText
              text={approvedBy.map(({ name, scopes }) => `${name}, for ${inWords(scopes)}`).join("\n")}
            />
          </Fact>
        )}
        {state === "cleared" && draft.leaveAt && draft.leaveAt > now && (
          <Fact label="May leave from">
            <Time value={draft.leaveAt} format="both" />
          </Fact>
        )}
        <Fact label={labels[state]}>
          <Time value={draft.expiresAt} format="both" />
        </Fact>
        {mayApprove && (
          <>
            <Fact label="It leaves">
              <WhenItLeaves sheet={sheet} prospect={prospect} />
            </Fact>
            <Fact label="Approval holds">
              Until <Time value={prospect.expiresAt} />, for this revision, once
            </Fact>
          </>
        )}
      </Facts>
    </Part>
  );
}

function WhenItLeaves({ sheet: { door }, prospect }: { sheet: Sheet; prospect: Prospect }): ReactNode {
  const { answer, clears, others, under, undoUntil, expiresAt } = prospect;
  if (!clears)
    return `Not on your word alone. ${stillNeeds(scopesLeft([...others, { personId: "", under }], answer.scopes))}`;
  if (isPaused(door)) return "Not until the owner lifts the pause";
  const claimed = door.act.connector ? "" : ", once its agent collects it and carries it out";
  if (answer.leaveAt > undoUntil) {
    return (
      <>
        From <Time value={answer.leaveAt} format="both" />
        {answer.leaveAt >= expiresAt ? ". An approval given now would run out first." : claimed}
      </>
    );
  }
  const { undoSeconds } = door.register;
  return (
    (undoSeconds > 0 ? `After ${countOf(undoSeconds, "second")} in which you can undo` : "At once") + claimed
  );
}
