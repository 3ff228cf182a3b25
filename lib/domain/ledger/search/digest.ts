import type { Payload } from "@/lib/contract/payload";
import { localDate } from "../../directory/availability";
import { broaden } from "../../directory/identity";
import { scopeId } from "../../directory/standing";
import { textsIn } from "../../door/act";
import { htmlToText } from "../../door/text/html";
import type { Row } from "../../record/rows";
import { EVERY_ENTRY, marksOf } from "../marks";
import type { OpenEntry } from "../open-entry";
import { partiesOf } from "../read-names";
import { sentenceOf } from "../tell-entry";
import type { IndexedDraft, Stretch } from "./read-stretch";
import { MARK, PARTY, RECIPIENT, RULE, SCOPE, termsOfWord, TYPE, wordsIn } from "./terms";

/** By term, the indexes of the entries that have it, in no order. */
export type Postings = Map<string, number[]>;

export type Cursor = Pick<Row<"IndexCursor">, "size" | "day">;

/** What a stretch of the Record adds to the index, and where that leaves the cursor. */
export type Digest = { postings: Postings; tallies: Row<"Tally">[]; cursor: Cursor };

export function digest(stretch: Stretch, from: Cursor, timeZone: string): Digest {
  const { entries, drafts, names, hurried, repeated, earlier } = stretch;
  const postings: Postings = new Map();
  // Most text repeats from entry to entry, so each distinct text is cut into words only once.
  const texts: Postings = new Map();
  const ofDrafts: Postings = new Map();
  const tallies = new Map<string, Row<"Tally">>();
  let [day, time] = [from.day, ""];

  for (const entry of entries) {
    const { leaf, data, payload } = entry;
    // A clock that is put back does not turn the day back, so a range of days is always a range of entries.
    if (leaf.time !== time) day = [day, localDate(timeZone, new Date((time = leaf.time)))].sort()[1]!;
    const marks = marksOf(entry, {
      draft: drafts.get(leaf.draft ?? ""),
      hurried: hurried.has(leaf.index),
      repeated: repeated.has(leaf.index),
    });
    for (const mark of marks) {
      const tally = tallies.get(mark + day) ?? { mark, day, count: 0, first: leaf.index };
      tally.count += 1;
      tallies.set(mark + day, tally);
      if (mark !== EVERY_ENTRY) post(postings, MARK + mark, leaf.index);
    }
    for (const term of ownTerms(entry)) post(postings, term, leaf.index);
    for (const { text } of sentenceOf(entry, names)) post(texts, text, leaf.index);
    for (const text of textsIn([data, payload && readable(payload)])) post(texts, text, leaf.index);
    if (leaf.draft) post(ofDrafts, leaf.draft, leaf.index);
  }

  for (const { id, draftId } of earlier) post(ofDrafts, draftId, id);
  for (const draft of drafts.values()) {
    for (const term of draftTerms(draft))
      for (const index of ofDrafts.get(draft.id)!) post(postings, term, index);
  }
  for (const [text, indexes] of texts) {
    for (const term of new Set(wordsIn(text).flatMap(termsOfWord)))
      for (const index of indexes) post(postings, term, index);
  }
  return { postings, tallies: [...tallies.values()], cursor: { size: from.size + entries.length, day } };
}

function post(postings: Postings, key: string, index: number): void {
  const indexes = postings.get(key);
  if (!indexes) postings.set(key, [index]);
  else if (indexes.at(-1) !== index) indexes.push(index);
}

function ownTerms(entry: OpenEntry): string[] {
  const { leaf, facts } = entry;
  const terms = [
    TYPE + leaf.type,
    ...partiesOf(entry).map((id) => (id.startsWith("scp_") ? SCOPE : PARTY) + id),
  ];
  if (typeof facts.rule === "string") terms.push(RULE + facts.rule);
  if ("rules" in leaf.facts) {
    for (const [rule, outcome] of Object.entries(leaf.facts.rules))
      if (outcome !== "pass") terms.push(RULE + rule);
  }
  return terms;
}

/** Every entry of a draft is found by the draft's agent, recipients and scopes. */
function draftTerms({ agentId, recipients, scopes }: IndexedDraft): string[] {
  return [
    PARTY + agentId,
    ...recipients.map((identity) => RECIPIENT + broaden(identity)),
    ...scopes.map((name) => SCOPE + scopeId(name)),
  ];
}

function readable(payload: Payload): object {
  return payload.kind === "email" && payload.html ? { ...payload, html: htmlToText(payload.html) } : payload;
}
