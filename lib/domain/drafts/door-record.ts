// How one run of the Door is written down: on the draft, and in the Record.
import type { Verdict } from "@/lib/contract/draft";
import type { FactsOf } from "@/lib/contract/entries/catalogue";
import { scopeId } from "../directory/standing";
import type { DoorFacts } from "../door/door-facts";
import { type DoorAnswer, isBroken } from "../door/run-door";
import { type Effect, entry } from "../record/effects";
import { brokenRuleJob } from "./jobs";
import { type Draft, revisionFacts } from "./move-draft";

type ActColumn = "recipients" | "amount" | "currency" | "payee" | "account" | "reference" | "connector";
type AnswerColumn = "registerVersion" | "verdicts" | "holds" | "classes" | "scopes" | "people";

export function doorColumns(
  { act, register }: DoorFacts,
  answer: DoorAnswer,
): Pick<Draft, ActColumn | AnswerColumn> {
  const { recipients, amount, payee, account, reference, connector } = act;
  const { verdicts, holds, classes, scopes, people } = answer;
  return {
    recipients,
    amount: amount?.amount ?? null,
    currency: amount?.currency ?? null,
    payee,
    account,
    reference,
    connector,
    registerVersion: register.version,
    verdicts,
    holds,
    classes: classes.map(({ id }) => id),
    scopes,
    people,
  };
}

/** For a draft that is not trying to leave this moment, a time rule is no refusal: it will leave later. */
export function withDelaysAsHolds(answer: DoorAnswer): DoorAnswer {
  if (answer.refusal || !answer.delay) return answer;
  const soften = (verdict: Verdict): Verdict =>
    verdict.outcome === "refuse" ? { ...verdict, outcome: "hold" } : verdict;
  return { ...answer, verdicts: answer.verdicts.map(soften) };
}

export function doorFacts(draft: Draft): FactsOf<"draft.held"> {
  const rules: Record<string, Verdict["outcome"]> = {};
  for (const { rule, outcome } of draft.verdicts) rules[rule] = outcome;
  return {
    register: draft.registerVersion,
    rules,
    classes: draft.classes,
    scopes: draft.scopes.map(scopeId),
    people: draft.people,
    ...revisionFacts(draft),
  };
}

/** The leaf has every rule's outcome. The detail adds the words of those that did not simply pass. */
export function doorDetail({ stateReason, verdicts }: Draft): { reason: string; verdicts: Verdict[] } {
  return {
    reason: stateReason,
    verdicts: verdicts.filter(({ outcome, broke }) => outcome !== "pass" || broke),
  };
}

export function faultEntries(draftId: string, { faults }: DoorAnswer): Effect[] {
  return faults.flatMap(({ rule, allowed, error }) => [
    entry("draft.rule_broke", { draft: draftId, facts: { rule, allowed }, detail: { reason: error } }),
    brokenRuleJob(rule),
  ]);
}

/** Why a draft waits, in the words of the rules that hold it. */
export function whyItWaits({ holds, verdicts }: DoorAnswer): string {
  const holding = verdicts.filter(({ rule }) => holds.some((mark) => mark.startsWith(`${rule}:`)));
  return holding.map(({ reason }) => reason).join(" ") || "It has been put to a person, so it waits for one.";
}

const MOST_FIGURES_RECORDED = 100;

/** Each figure with the source and the specialist that its quote came from. With neither, it is unsupported. */
export function citedFigures(
  { act, context, reading }: DoorFacts,
  answer: DoorAnswer,
): { figure: string; source?: string; sourceVersion?: number; addedBy?: string }[] | undefined {
  const checked = act.recipients.length > 0 || act.effect === "payment";
  if (!checked || isBroken(answer) || reading.figures.length === 0) return undefined;
  return reading.figures.slice(0, MOST_FIGURES_RECORDED).map(({ text, supportedBy }) => {
    const item = supportedBy === null ? undefined : context.evidence[supportedBy];
    return { figure: text, source: item?.source, sourceVersion: item?.sourceVersion, addedBy: item?.addedBy };
  });
}
