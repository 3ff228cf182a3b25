import type { ReactNode } from "react";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Fact, Facts } from "@/components/ui/facts";
import { formatMoney } from "@/lib/contract/money";
import type { Payload } from "@/lib/contract/payload";

function fieldsOf(payload: Payload): Record<string, string | undefined> {
  switch (payload.kind) {
    case "email":
      return {
        From: `${payload.from.name} <${payload.from.address}>`,
        To: payload.to.join(", "),
        Cc: payload.cc?.join(", "),
        Bcc: payload.bcc?.join(", "),
        Subject: payload.subject,
        Text: payload.text,
        HTML: payload.html,
        Attachments: payload.attachments?.map(({ name, sha256 }) => `${name} (SHA-256 ${sha256})`).join("\n"),
      };
    case "message":
      return { From: payload.from.name, To: `${payload.to} (${payload.channel})`, Text: payload.text };
    case "payment":
      return {
        Amount: formatMoney(payload),
        Payee: payload.payee,
        Account: payload.account,
        Reference: payload.reference,
      };
    case "tool":
      return { Action: payload.name, Arguments: JSON.stringify(payload.arguments, null, 2) };
  }
}

/** Labelled text with nothing folded away, so that paper holds all of it. */
export function PlainFields({ fields }: { fields: Record<string, string | undefined> }): ReactNode {
  return (
    <Facts>
      {Object.entries(fields).map(
        ([label, text]) =>
          text && (
            <Fact key={label} label={label}>
              <MarkedText text={text} />
            </Fact>
          ),
      )}
    </Facts>
  );
}

export function ExactText({ payload }: { payload: Payload }): ReactNode {
  return (
    <div className="rounded-xl border p-4 print:p-2">
      <PlainFields fields={fieldsOf(payload)} />
    </div>
  );
}
