import type { DraftClass } from "@/lib/contract/draft-class";
import type { DoorFacts } from "./door-facts";

/** What a rule is told beside the facts: the classes of the owner's list that match, and when it would leave. */
export type Occasion = { classes: DraftClass[]; at: Date };

export type Finding =
  | { outcome: "pass"; reason: string }
  /** Each mark names one cause. An approval answers the marks that it was shown, and no others. */
  | { outcome: "hold"; reason: string; marks: string[] }
  | { outcome: "refuse"; reason: string; retryAt?: Date };

export type Rule = {
  name: string;
  check(facts: DoorFacts, occasion: Occasion): Finding;
  /** For a rule about time: the first moment from `from` at which it passes, or null if there is none. */
  opensAt?(facts: DoorFacts, from: Date): Date | null;
  /** The owner may let a class go when this rule itself breaks. */
  mayFailOpen?: true;
};

export function pass(reason: string): Finding {
  return { outcome: "pass", reason };
}

export function hold(reason: string, marks: string[]): Finding {
  return { outcome: "hold", reason, marks };
}

export function refuse(reason: string, retryAt?: Date): Finding {
  return { outcome: "refuse", reason, retryAt };
}

export const WRITES_TO_NOBODY = pass("It writes to nobody.");

type TimeRule = {
  name: string;
  opensAt: (facts: DoorFacts, from: Date) => Date | null;
  passed: string;
  refused: (facts: DoorFacts) => string;
};

/** A rule that only ever asks a message to leave later. */
export function timeRule({ name, opensAt, passed, refused }: TimeRule): Rule {
  return {
    name,
    opensAt,
    mayFailOpen: true,
    check(facts, { at }) {
      if (facts.recipients.length === 0) return WRITES_TO_NOBODY;
      const opens = opensAt(facts, at);
      return opens && opens <= at ? pass(passed) : refuse(refused(facts), opens ?? undefined);
    },
  };
}

const MOST_NAMED = 5;

/** Keeps a reason short when there is much to name. */
export function someOf(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
