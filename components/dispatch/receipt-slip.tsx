import { MailX, MessageSquareQuote, ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Badge } from "@/components/ui/badge";
import { cn } from "@/components/ui/class-names";
import { Fact, Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import type { DraftView, Receipt } from "@/lib/contract/draft";

type SlipProps = { icon: ReactNode; title: string; note: string; proven?: boolean; children: ReactNode };

/** Only what the receiving system itself returned gets a solid border. */
function Slip({ icon, title, note, proven, children }: SlipProps): ReactNode {
  return (
    <section
      className={cn(
        "grid grid-cols-1 gap-3 rounded-xl border p-4",
        proven ? "bg-sunken" : "border-dashed border-line-strong",
      )}
    >
      <div>
        <h2 className="flex items-center gap-2 font-medium">
          <span className={proven ? "text-success" : "text-warning"}>{icon}</span>
          {title}
        </h2>
        <p className="text-sm text-muted">{note}</p>
      </div>
      <Facts className="text-sm empty:hidden">{children}</Facts>
    </section>
  );
}

function Said({ label, text }: { label: string; text?: string }): ReactNode {
  if (!text) return null;
  return (
    <Fact label={label}>
      <MarkedText text={text} />
    </Fact>
  );
}

export function ReceiptSlip({ receipt, outbox }: { receipt: Receipt; outbox: boolean }): ReactNode {
  if (outbox) {
    return (
      <Slip icon={<MailX />} title="No receipt" note="It was only saved, in Countersign's data folder.">
        <Said label="File" text={receipt.reference} />
      </Slip>
    );
  }
  return (
    <Slip
      icon={<ReceiptText />}
      title="Receipt"
      note="What the receiving system returned to Countersign."
      proven
    >
      <Said label="Confirmation" text={receipt.reference} />
      <Said label="Record version" text={receipt.resourceVersion} />
      <Fact label="Time">
        <Time value={receipt.at} format="exact" />
      </Fact>
      <Said label="Credential" text={receipt.via} />
      <Said label="Reply" text={receipt.reply} />
      {receipt.recipients && (
        <Fact label="Recipients">
          <ul className="grid gap-1.5">
            {receipt.recipients.map(({ address, accepted, reply }) => (
              <li key={address} className="flex flex-wrap items-center gap-x-2">
                <MarkedText text={address} />
                <Badge tone={accepted ? "success" : "danger"}>{accepted ? "Accepted" : "Refused"}</Badge>
                {reply && (
                  <span className="text-muted">
                    <MarkedText text={reply} />
                  </span>
                )}
              </li>
            ))}
          </ul>
        </Fact>
      )}
    </Slip>
  );
}

export function ReportSlip({ report }: { report: NonNullable<DraftView["report"]> }): ReactNode {
  return (
    <Slip
      icon={<MessageSquareQuote />}
      title="The agent's word only"
      note="It acted with its own credentials, so Countersign has no receipt and could not check."
    >
      <Said label="It says" text={report.outcome === "done" ? "It was done" : "It failed"} />
      <Said label="Its reference" text={report.reference} />
      <Said label="Its reason" text={report.reason} />
    </Slip>
  );
}
