import type { ReactNode } from "react";
import { MarkedText } from "@/components/inbox/sheet/marked-text";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { Time } from "@/components/ui/time";
import type { Tone } from "@/components/ui/tones";
import type { AttemptFinding, AttemptOutcome } from "@/lib/contract/connector";
import { countOf } from "@/lib/contract/wording";
import type { Attempt } from "@/lib/domain/dispatch/course";

const OUTCOMES: Record<AttemptOutcome, [string, Tone]> = {
  sent: ["Accepted", "success"],
  outbox: ["Not delivered", "warning"],
  unsent: ["Did not leave", "neutral"],
  refused: ["Turned down", "danger"],
  changed: ["Record changed", "neutral"],
  unknown: ["Answer lost", "warning"],
  lapsed: ["Answer lost", "warning"],
};

const FINDINGS: Record<AttemptFinding, string> = {
  found: "Asked afterwards, the receiver gave its first result.",
  absent: "Asked afterwards, the receiver had done nothing.",
  unseen: "Asked at once, the receiver had not seen it.",
  unavailable: "The receiver could not be asked.",
};

/** Says nothing where one attempt simply worked: the receipt has it all. */
export function AttemptList({ attempts, nextAt }: { attempts: Attempt[]; nextAt: Date | null }): ReactNode {
  if (attempts.every(({ outcome }) => outcome === "sent" || outcome === "outbox")) return null;
  return (
    <Disclosure summary={countOf(attempts.length, "attempt")} open={nextAt !== null}>
      <ol className="grid gap-2.5 text-sm">
        {attempts.map(({ id, startedAt, outcome, reason, finding }) => {
          const [label, tone] = outcome ? OUTCOMES[outcome] : (["Under way", "accent"] as const);
          return (
            <li key={id}>
              <Badge tone={tone} className="me-2">
                {label}
              </Badge>
              <Time value={startedAt} format="exact" />
              <p className="mt-0.5 text-muted">
                <MarkedText text={[reason, finding && FINDINGS[finding]].filter(Boolean).join(" ")} />
              </p>
            </li>
          );
        })}
        {nextAt && (
          <li>
            Countersign looks again <Time value={nextAt} format="relative" />.
          </li>
        )}
      </ol>
    </Disclosure>
  );
}
