import type { Verdict } from "@/lib/contract/draft";
import { ENTRY_TYPES } from "@/lib/contract/entries/catalogue";
import { describeSigns } from "../signature/attention-signs";
import { type Change, inPlainWords } from "./difference";
import type { OpenEntry } from "./open-entry";
import { isOpaqueId, type Names } from "./read-names";
import { tellChanges } from "./tell-changes";

/** A piece of a sentence. Only `words` are Countersign's own: the rest came from a person or an agent. */
export type Phrase = { kind: "words" | "value" | "draft"; text: string };

export type ToldEntry = {
  index: number;
  at: string;
  type: string;
  draftId: string | undefined;
  /** The earlier entry that this one corrects or remarks on. */
  about: number | undefined;
  sentence: Phrase[];
  /** The reason given, and a person's own words. */
  quotations: string[];
  /** The rules that did not simply pass, unless a quotation already says the same. */
  verdicts: Verdict[];
  changes: Change[];
  /** How closely an approver may have looked. */
  signs?: string;
  erased: boolean;
};

const STANDING_ACTORS: Record<string, string> = {
  system: "Countersign",
  operator: "The command line",
  nobody: "Someone unknown",
};

export function tellEntry(entry: OpenEntry, names: Names): ToldEntry {
  const { leaf, facts, data, erased } = entry;
  const said = [data.reason, data.words].filter((text) => typeof text === "string" && /\S/.test(text));
  const quotations = [...new Set(said as string[])];
  const verdicts = Array.isArray(data.verdicts) ? (data.verdicts as Verdict[]) : [];
  return {
    index: leaf.index,
    at: leaf.time,
    type: leaf.type,
    draftId: leaf.draft,
    about: typeof facts.about === "number" ? facts.about : undefined,
    sentence: sentenceOf(entry, names),
    quotations,
    verdicts: verdicts.filter(({ reason }) => !quotations.some((text) => text.includes(reason))),
    changes: tellChanges(entry, names),
    signs: describeSigns(data.attention),
    erased,
  };
}

export function sentenceOf(entry: OpenEntry, names: Names): Phrase[] {
  const { type } = entry.leaf;
  // A newer version of Countersign, on the same database, may know types that this one does not.
  const template = type in ENTRY_TYPES ? ENTRY_TYPES[type].sentence : `{actor} recorded ${type}`;
  const ending = entry.facts.state === "refused" ? ", and the Door refused it" : "";
  const signed = type === "draft.approved" && entry.facts.signed ? ", signing with a passkey" : "";
  return (template + ending + signed)
    .split(/\{(\w+)\}/)
    .map((text, i): Phrase => (i % 2 === 0 ? { kind: "words", text } : fillIn(text, entry, names)))
    .filter(({ text }) => text !== "");
}

export function plainText(sentence: readonly Phrase[]): string {
  return sentence.map(({ kind, text }) => (kind === "draft" ? `“${text}”` : text)).join("");
}

export function actorName({ leaf: { actor } }: OpenEntry, names: Names): string {
  return STANDING_ACTORS[actor] ?? names.get(actor) ?? "A channel";
}

function fillIn(field: string, entry: OpenEntry, names: Names): Phrase {
  const { leaf, facts, data, erased } = entry;
  if (field === "actor") return { kind: "value", text: actorName(entry, names) };
  if (field === "draft") return { kind: "draft", text: names.get(leaf.draft ?? "") || "Untitled" };
  const value = (field === "person" ? leaf.person : undefined) ?? data[field] ?? facts[field];
  if (value === undefined) return { kind: "words", text: erased ? "[erased]" : "[not recorded]" };
  const text = isOpaqueId(value) ? (names.get(value) ?? value) : inPlainWords(value);
  // These two hold Countersign's own wording, which carries the sentence on.
  return { kind: field === "attempt" || field === "manner" ? "words" : "value", text };
}
