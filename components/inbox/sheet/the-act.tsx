import type { ReactNode } from "react";
import { figureMarker } from "@/lib/domain/inbox/mark-text";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { Letter } from "./letter";
import { PaymentSlip } from "./payment-slip";
import { ToolCall } from "./tool-call";

/** What would be sent, paid or done, drawn from the bytes that were hashed. */
export function TheAct({ sheet }: { sheet: Sheet }): ReactNode {
  const { payload, context, act } = sheet.door;
  const mark = figureMarker(context.evidence);
  return (
    <section
      aria-label="The draft"
      className="divide-y overflow-clip rounded-xl border border-line-strong shadow-xs"
    >
      {payload.kind === "payment" ? (
        <PaymentSlip sheet={sheet} payload={payload} />
      ) : payload.kind === "tool" ? (
        <ToolCall sheet={sheet} payload={payload} mark={act.recipients.length > 0 ? mark : undefined} />
      ) : (
        <Letter sheet={sheet} payload={payload} mark={mark} />
      )}
    </section>
  );
}
