import { Landmark, Repeat2 } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { BankChange, Repeated } from "@/lib/domain/dispatch/read-links";
import { draftPath } from "@/lib/domain/drafts/view-draft";

export function RepeatNotice({
  earlier: { id, title, state, reason, at },
}: {
  earlier: Repeated;
}): ReactNode {
  const which =
    state === "rejected"
      ? "was rejected"
      : state === "unknown"
        ? "may already have happened"
        : "was edited or parked";
  return (
    <Notice tone="warning" icon={<Repeat2 />} title={`This repeats a draft that ${which}`}>
      <Link href={draftPath(id)} prefetch={false} className="link underline">
        <MarkedText text={title} />
      </Link>
      , <Time value={at} format="relative" />. <MarkedText text={reason} />
    </Notice>
  );
}

export function BankChangeNotice({ change }: { change: BankChange }): ReactNode {
  const { before, beforeFrom, after, paying, paysNew, at, draftId } = change;
  const accounts = [
    [before && beforeFrom === "agent" ? "Before, by the agent's word" : "Before", before],
    ["After", after],
  ];
  return (
    <Notice tone="warning" icon={<Landmark />} title="Their bank details were changed">
      <dl className="my-2 grid gap-2 sm:grid-cols-2">
        {accounts.map(([label, account]) => (
          <div key={label} className="rounded-md border bg-surface px-3 py-2">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className={account ? "font-mono" : undefined}>
              {account ? <MarkedText text={account} /> : "Not known"}
            </dd>
          </div>
        ))}
      </dl>
      <p>
        {paysNew ? (
          "This goes to the new account"
        ) : (
          <MarkedText text={`This goes to ${paying}, which is not the new account`} />
        )}
        . The change was made <Time value={at} format="relative" />. Confirm it on a number that you already
        had for them.{" "}
        {draftId && (
          <Link href={draftPath(draftId)} prefetch={false} className="link underline">
            See the change
          </Link>
        )}
      </p>
    </Notice>
  );
}
