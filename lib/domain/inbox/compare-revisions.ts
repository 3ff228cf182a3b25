import { diffWordsWithSpace } from "diff";
import type { Payload } from "@/lib/contract/payload";
import { htmlToText } from "../door/text/html";
import { fieldsOf } from "../signature/payload-fields";

/** Past this many changed words, the old text beside the new is easier to read, and far quicker to find. */
const MOST_EDITS = 300;

export type Stretch = { value: string; added?: boolean; removed?: boolean };
export type Changed = { label: string; stretches: Stretch[] };

/** Each part that differs between two revisions, word by word. */
export function compareRevisions(before: Payload, after: Payload): Changed[] {
  const [was, is] = [partsOf(before), partsOf(after)];
  return [...new Set([...is.keys(), ...was.keys()])].flatMap((label) => {
    const [old = "", now = ""] = [was.get(label), is.get(label)];
    if (old === now) return [];
    // An amount or an account is read whole: "1,200" becoming "1,900" is not a change of one word.
    const byWord = "text" in after ? diffWordsWithSpace(old, now, { maxEditLength: MOST_EDITS }) : undefined;
    const whole = [
      { value: old, removed: true },
      { value: now, added: true },
    ];
    return { label, stretches: byWord ?? whole.filter(({ value }) => value !== "") };
  });
}

function partsOf(payload: Payload): Map<string, string> {
  const parts = new Map<string, string>();
  if (payload.kind === "tool") parts.set("The tool", payload.name);
  if (payload.kind === "message") parts.set("To", payload.to).set("Channel", payload.channel);
  for (const { label, value } of fieldsOf(payload))
    parts.set(label, parts.has(label) ? `${parts.get(label)}\n${value}` : value);
  if (payload.kind === "email") {
    const files = payload.attachments?.map(({ name, sha256 }) => `${name} (${sha256.slice(0, 8)})`) ?? [];
    parts.set("Formatted version", htmlToText(payload.html ?? "")).set("Attachments", files.join("\n"));
  }
  return parts;
}
