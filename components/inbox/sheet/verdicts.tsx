import { Check, CircleX, Hand, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Time } from "@/components/ui/time";
import type { Verdict } from "@/lib/contract/draft";
import { ruleInWords } from "@/lib/contract/rule-words";
import { MarkedText } from "./marked-text";
import { Part } from "./part";

const OUTCOMES = {
  pass: { word: "passed", icon: <Check className="mt-0.5 text-success" /> },
  hold: { word: "held it", icon: <Hand className="mt-0.5 text-warning" /> },
  refuse: { word: "refused it", icon: <CircleX className="mt-0.5 text-danger" /> },
};

/** The owner's list is routine. Anything else that a rule found is a warning, and comes first. */
export function WhyItWaits({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const found = verdicts.filter(({ outcome, rule }) => outcome !== "pass" && rule !== "class");
  const routine = verdicts.find(({ outcome, rule }) => outcome !== "pass" && rule === "class");
  return (
    <Part title="Why it waits" className="gap-1.5 text-sm">
      {found.length > 0 && (
        <ul className="grid grid-cols-1 gap-1.5 rounded-lg bg-warning-soft px-3 py-2.5">
          {found.map(({ rule, reason, retryAt }) => (
            <li key={rule} className="flex gap-2.5">
              <TriangleAlert className="mt-0.5 text-warning" />
              <span className="min-w-0">
                <MarkedText text={reason} />
                {retryAt && (
                  <>
                    {" "}
                    It can leave from <Time value={retryAt} />.
                  </>
                )}
              </span>
            </li>
          ))}
        </ul>
      )}
      {found.length === 0 ? (
        <p>{routine?.reason ?? "It has been put to a person, so it waits for one."}</p>
      ) : (
        routine && <p className="text-muted">{routine.reason}</p>
      )}
    </Part>
  );
}

export function EveryVerdict({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const passed = verdicts.filter(({ outcome }) => outcome === "pass").length;
  return (
    <Disclosure summary={`The Door's checks: ${passed} of ${verdicts.length} passed`}>
      <ul className="grid gap-1.5 text-sm">
        {verdicts.map(({ rule, outcome, reason }) => (
          <li key={rule} className="grid grid-cols-[1rem_7.5rem_minmax(0,1fr)] gap-x-2.5">
            {OUTCOMES[outcome].icon}
            <span className="font-medium">
              {ruleInWords(rule)} <span className="sr-only">{OUTCOMES[outcome].word}</span>
            </span>
            <span className="text-muted">
              <MarkedText text={reason} />
            </span>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
