import type { Verdict } from "@/lib/contract/draft";
import type { DraftClass } from "@/lib/contract/draft-class";
import { after, MINUTE } from "@/lib/contract/duration";
import { OWNER_SCOPE } from "@/lib/contract/person";
import { excerpt } from "@/lib/contract/text";
import type { Row } from "../record/rows";
import type { DoorFacts } from "./door-facts";
import type { Blind } from "./gather-part";
import { matchClasses, scopesNeeded } from "./match-classes";
import { type Finding, type Occasion, pass, refuse, type Rule } from "./rule";
import { RULES } from "./rules/all-rules";
import { isPaused } from "./rules/paused";

/** How soon to look again when nobody can say how long a delay will last. */
const LOOK_AGAIN = MINUTE;
const MOST_ROUNDS = 200;

export type DoorAnswer = {
  verdicts: Verdict[];
  /** A refusal that ends the draft. */
  refusal?: Verdict;
  /** A time rule, or a broken rule, that stops it leaving at that moment. */
  delay?: Verdict;
  /** The first moment at which it could leave. Where nobody can tell, a moment to look again. */
  leaveAt: Date;
  /** The marks of every hold, as `rule:mark`. Any at all means that it needs a person. */
  holds: string[];
  classes: DraftClass[];
  scopes: string[];
  people: number;
  faults: { rule: string; allowed: boolean; error: string }[];
};

type Judged = { rule: Rule; finding: Finding; error?: string };

/**
 * Runs every rule for a departure at `at`. At release, `place` is the draft's own slot: cleared drafts
 * queued behind it then do not count against it, or two of them could each wait for the other for ever.
 */
export function runDoor(facts: DoorFacts, at: Date, place?: Date, rules = RULES): DoorAnswer {
  const { classes, blind } = classify(facts);
  const given = place ? withOnlyThoseAhead(facts, place) : facts;
  const occasion = { classes, at };
  const judged = rules.map((rule) => judge(rule, given, occasion, blind));
  const refusals = judged.filter(({ finding }) => finding.outcome === "refuse");
  const delay = refusals.find(onlyDelays);
  const refusal = refusals.find((one) => !onlyDelays(one));

  const unforeseeable = isPaused(facts) || refusals.some(({ error }) => error);
  const from = unforeseeable ? after(at, LOOK_AGAIN) : at;
  const timeRules = judged.filter(({ rule, error }) => rule.opensAt && !error).map(({ rule }) => rule);
  const opens = delay || unforeseeable ? firstOpening(timeRules, facts, from) : at;
  const verdictOf = (one: Judged): Verdict => toVerdict(one, opens);

  return {
    verdicts: judged.map(verdictOf),
    refusal: refusal && verdictOf(refusal),
    delay: delay && verdictOf(delay),
    leaveAt: opens ?? after(at, LOOK_AGAIN),
    holds: marksOf(judged),
    classes,
    // Without its classes nobody can say whose draft it is.
    scopes: blind.has("class") ? [OWNER_SCOPE] : scopesNeeded(facts, classes),
    people: Math.max(1, ...classes.map(({ people }) => people)),
    faults: judged
      .filter(({ error }) => error)
      .map(({ rule, finding, error }) => ({
        rule: rule.name,
        allowed: finding.outcome === "pass",
        error: error!,
      })),
  };
}

function marksOf(judged: Judged[]): string[] {
  const marks: string[] = [];
  for (const { rule, finding } of judged) {
    if (finding.outcome === "hold") for (const mark of finding.marks) marks.push(`${rule.name}:${mark}`);
  }
  return marks;
}

/** Whether a rule broke and stops the draft. The rest of the answer is then incomplete. */
export function isBroken({ faults }: DoorAnswer): boolean {
  return faults.some(({ allowed }) => !allowed);
}

function classify(facts: DoorFacts): { classes: DraftClass[]; blind: Blind } {
  const { blind } = facts;
  try {
    return { classes: blind.has("class") ? [] : matchClasses(facts), blind };
  } catch (thrown) {
    return { classes: [], blind: new Map(blind).set("class", thrown) };
  }
}

function judge(rule: Rule, facts: DoorFacts, occasion: Occasion, blind: Blind): Judged {
  try {
    if (blind.has(rule.name)) throw blind.get(rule.name);
    return { rule, finding: rule.check(facts, occasion) };
  } catch (thrown) {
    const { classes } = occasion;
    const allowed =
      rule.mayFailOpen && classes.length > 0 && classes.every((one) => one.whenRuleBreaks === "allow");
    const finding = allowed
      ? pass("This rule broke. The owner chose to let this class go when that happens.")
      : refuse("This rule broke, so the draft cannot leave. The owner has been told.");
    return { rule, finding, error: excerpt(String(thrown), 500) || "An unknown fault" };
  }
}

function onlyDelays({ rule, error }: Judged): boolean {
  return rule.opensAt !== undefined || error !== undefined;
}

/** Each rule may push the time past another's opening, so go round until none does. */
function firstOpening(rules: Rule[], facts: DoorFacts, from: Date): Date | null {
  let time = from;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const start = time;
    for (const rule of rules) {
      const opens = openingOf(rule, facts, time);
      if (!opens) return null;
      time = opens;
    }
    if (time <= start) return time;
  }
  return null;
}

/** A rule that breaks only for a later time is caught, and recorded, when the draft is judged at that time. */
function openingOf(rule: Rule, facts: DoorFacts, from: Date): Date | null | undefined {
  try {
    return rule.opensAt?.(facts, from);
  } catch {
    return from;
  }
}

/** A delay's `retryAt` is when all the time rules would pass together. */
function toVerdict(judged: Judged, opens: Date | null): Verdict {
  const { rule, finding, error } = judged;
  const verdict: Verdict = { rule: rule.name, outcome: finding.outcome, reason: finding.reason };
  const retryAt = finding.outcome === "refuse" && (onlyDelays(judged) ? opens : finding.retryAt);
  if (retryAt) verdict.retryAt = retryAt.toISOString();
  if (error) verdict.broke = true;
  return verdict;
}

function withOnlyThoseAhead(facts: DoorFacts, place: Date): DoorFacts {
  const isAhead = ({ released, at }: Row<"Traffic">): boolean => released || at < place;
  return {
    ...facts,
    agentTraffic: facts.agentTraffic.filter(isAhead),
    recipients: facts.recipients.map((one) => ({ ...one, traffic: one.traffic.filter(isAhead) })),
    sameReference: facts.sameReference.filter(
      ({ state, leaveAt }) => state !== "cleared" || (leaveAt ?? place) < place,
    ),
  };
}
