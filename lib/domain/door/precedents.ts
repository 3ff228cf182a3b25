// Acts that were rejected, parked or rewritten by a person, and the drafts that repeat them.
import { DAY } from "@/lib/contract/duration";
import { toUnits } from "@/lib/contract/money";
import type { Payload } from "@/lib/contract/payload";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";
import { broaden } from "../directory/identity";
import { openRevision, revisionId } from "../drafts/revision";
import { type Effect, insert } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import type { Act } from "./act";
import type { Reading } from "./reading";

const REMEMBERED_FOR = 90 * DAY;

export const REPEAT_MARK = "repeat:";

/** An earlier draft that shares a recipient, an amount and payee, or all its arguments, with this one. */
export type Precedent = { draftId: string; reading: Reading };

type Likeness = Pick<Act, "recipients" | "payee" | "account">;

function subjectOf(payload: Payload): string {
  return payload.kind === "tool" ? `tool:${payload.name}` : payload.kind;
}

/** A payment's reference is left out: changing it is the easiest way to make a repeat look new. */
function keysOf(payload: Payload, { recipients, payee, account }: Likeness): string[] {
  if (payload.kind === "tool") return [sha256Hex(canonicalJson(payload))];
  const shared =
    payload.kind === "payment"
      ? [payee, account].map((to) => `${toUnits(payload.amount)} ${payload.currency} ${to}`)
      : recipients.map(broaden);
  return [...new Set(shared)].map((text) => sha256Hex(text));
}

/** Keys are read a bucket at a time, so that the writer soon holds them all in memory. */
function bucketOf(key: string): string {
  return key.slice(0, 2);
}

export function setPrecedent(draft: Row<"Draft">, revision: Row<"Revision">, at: Date): Effect[] {
  const { payload } = openRevision(revision);
  const row = { draftId: draft.id, revisionId: revision.id, subject: subjectOf(payload), at };
  return keysOf(payload, draft).map((key, i) =>
    insert("Precedent", { id: `${revision.id}.${i}`, key, bucket: bucketOf(key), ...row }),
  );
}

type Asking = { draftId?: string; payload: Payload; heldFor?: readonly string[] };

export async function readPrecedents(read: Read, asking: Asking, act: Act): Promise<Precedent[]> {
  const { draftId, payload, heldFor } = asking;
  if (act.effect === "read" || (await read.count("Precedent", { subject: subjectOf(payload) })) === 0)
    return [];
  const since = read.now.getTime() - REMEMBERED_FOR;
  const found = new Map<string, Precedent>();
  for (const key of keysOf(payload, act)) {
    for (const row of await read.recent("Precedent", { bucket: bucketOf(key) }, "at", REMEMBERED_FOR)) {
      if (row.key !== key || row.draftId === draftId || row.at.getTime() <= since) continue;
      const draft = await existing(read, "Draft", row.draftId);
      // Rejecting one of two twins is how a person chooses the other, so it counts only against what comes later.
      const later = heldFor?.includes(`duplicate:${REPEAT_MARK}${draft.id}`) ?? true;
      const isCurrent = revisionId(draft) === row.revisionId;
      const turnedDown = isCurrent ? draft.state === "rejected" : draft.editorIds.length > 0;
      if (!(turnedDown && later) && !(isCurrent && draft.state === "unknown")) continue;
      const { reading } = openRevision(await existing(read, "Revision", row.revisionId));
      found.set(row.revisionId, { draftId: draft.id, reading });
    }
  }
  return [...found.values()];
}
