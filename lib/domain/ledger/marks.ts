// A mark is something true of an entry that is both counted and searchable, which is why every number on the
// overview can open exactly the entries behind it.
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/contract/duration";
import { ruleInWords } from "@/lib/contract/rule-words";
import type { OpenEntry } from "./open-entry";

export const EVERY_ENTRY = "entry";

export const HURRIED = { approvals: 5, within: 30 * SECOND };

export const EXCEPTIONS = {
  "exception:own": "Self-approvals by the owner",
  "exception:failed-open": "Rules that failed open",
  "exception:hurried": "Hurried approvals",
  "exception:parked": "Acts that were parked",
  "exception:denied": "Denied attempts",
  "exception:loosened": "Loosened settings",
};

export const FIRST_ANSWERS = {
  "submitted:cleared": "Went without a person",
  "submitted:waiting": "Held for a person",
  "submitted:refused": "Refused on arrival",
};

export const WAITS = [
  { mark: "waited:minutes", label: "Under 5 minutes", under: 5 * MINUTE },
  { mark: "waited:hour", label: "5 to 60 minutes", under: HOUR },
  { mark: "waited:hours", label: "1 to 4 hours", under: 4 * HOUR },
  { mark: "waited:day", label: "4 to 24 hours", under: DAY },
  { mark: "waited:days", label: "A day or more", under: Infinity },
];

/** Each is followed by `:` and the id of a class. */
export const DECISIONS = {
  unchanged: "Approved unchanged",
  changed: "Approved after a change",
  rejected: "Rejected",
};

/** How the marks start that count an approval as a decision. It loses them if it is taken back. */
export const OF_AN_APPROVAL = ["waited:", "unchanged:", "changed:"];

type Setting = {
  draft: { createdAt: Date; classes: string[] } | undefined;
  /** It is an approval that came on the heels of several others by the same person. */
  hurried: boolean;
  /** It is an approval of a revision that was counted when it was cleared before. */
  repeated: boolean;
};

export function marksOf({ leaf, facts }: OpenEntry, { draft, hurried, repeated }: Setting): string[] {
  const marks = [EVERY_ENTRY];
  const { type } = leaf;
  if (type === "draft.approved" && leaf.facts.own) marks.push("exception:own");
  if (type === "draft.rule_broke" && leaf.facts.allowed) marks.push("exception:failed-open");
  if (hurried) marks.push("exception:hurried");
  if (type === "draft.unknown") marks.push("exception:parked");
  if (type === "access.denied") marks.push("exception:denied");
  if (facts.loosened === true) marks.push("exception:loosened");

  if (type === "draft.submitted") marks.push(`submitted:${leaf.facts.state}`);
  if ("rules" in leaf.facts && (type === "draft.refused" || facts.state === "refused")) {
    const refusing = Object.entries(leaf.facts.rules).filter(([, outcome]) => outcome === "refuse");
    marks.push(...refusing.map(([rule]) => `refused:${rule}`));
  }
  if (draft && (type === "draft.rejected" || (type === "draft.approved" && leaf.facts.clears && !repeated))) {
    const waited = Date.parse(leaf.time) - draft.createdAt.getTime();
    const approved = leaf.facts.revision === 1 ? "unchanged" : "changed";
    const decision = type === "draft.rejected" ? "rejected" : approved;
    marks.push(
      WAITS.find(({ under }) => waited < under)!.mark,
      ...draft.classes.map((id) => `${decision}:${id}`),
    );
  }
  return marks;
}

const NAMED: Record<string, string> = {
  "exception:": "Exceptions",
  "submitted:": "Drafts submitted",
  "waited:": "Decisions",
  ...EXCEPTIONS,
  ...FIRST_ANSWERS,
  ...Object.fromEntries(WAITS.map(({ mark, label }) => [mark, `Decided after: ${label.toLowerCase()}`])),
};

/** A mark that ends in a colon stands for all that start with it. */
export function describeMark(mark: string, classes: readonly { id: string; name: string }[]): string {
  const [group = "", id = ""] = mark.split(":");
  if (Object.hasOwn(NAMED, mark)) return NAMED[mark]!;
  if (group === "refused") return id ? `Refused by the rule: ${ruleInWords(id)}` : "Refusals";
  const decision = Object.entries(DECISIONS).find(([key]) => key === group)?.[1];
  return decision ? `${decision}: ${classes.find((one) => one.id === id)?.name ?? id}` : mark;
}
