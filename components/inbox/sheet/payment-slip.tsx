import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { formatMoney } from "@/lib/contract/money";
import type { PaymentPayload } from "@/lib/contract/payload";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { MarkedText } from "./marked-text";

export function PaymentSlip({ sheet, payload }: { sheet: Sheet; payload: PaymentPayload }): ReactNode {
  const { draft, door, history, total, state } = sheet;
  const supportedBy = door.reading.figures[0]?.supportedBy ?? null;
  const lastPaid = history.find((earlier) => earlier.state === "done");
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 bg-sunken px-4 py-5 md:px-5">
        <p className="text-[2rem]/10 font-semibold tracking-tight wrap-anywhere tabular-nums">
          {formatMoney(payload)}{" "}
          <span className="text-base font-medium tracking-normal text-muted">{payload.currency}</span>
        </p>
        {supportedBy === null ? (
          <Badge tone="warning">No verified evidence</Badge>
        ) : (
          <a href={`#evidence-${supportedBy + 1}`} className="link text-sm">
            Supported by evidence {supportedBy + 1}
          </a>
        )}
      </div>
      <Facts className="px-4 py-4 md:px-5">
        <Fact label="Payee">
          <span className="font-medium">
            <MarkedText text={payload.payee} />
          </span>
        </Fact>
        <Fact label="Account">
          <span className="font-mono text-sm">
            <MarkedText text={payload.account} />
          </span>{" "}
          {state === "waiting" && lastPaid && lastPaid.account !== draft.account && (
            <Badge tone="danger">Not the account last paid</Badge>
          )}
        </Fact>
        <Fact label="Reference">
          <MarkedText text={payload.reference} />
        </Fact>
        {total && state === "waiting" && (
          <Fact label="7-day total">
            <span className="font-medium tabular-nums">{formatMoney(total)}</span>{" "}
            <span className="text-sm text-muted">
              with all that waits for, or went to, this payee or account
            </span>
          </Fact>
        )}
      </Facts>
    </>
  );
}
