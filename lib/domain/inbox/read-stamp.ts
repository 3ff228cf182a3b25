import type { DraftStamp } from "@/lib/contract/inbox";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import type { Installation } from "../installation";

export async function readStamp(
  { db }: Installation,
  viewer: Caller,
  draftId: string,
): Promise<DraftStamp | undefined> {
  if (!/^\w{1,64}$/.test(draftId)) return undefined;
  const [draft, last] = await Promise.all([
    db.draft.findUnique({ where: { id: draftId }, select: { agentId: true, scopes: true, revision: true } }),
    db.entry.findFirst({ where: { draftId }, orderBy: { id: "desc" }, select: { id: true } }),
  ]);
  return draft && last && maySee(viewer, draft) ? { entry: last.id, revision: draft.revision } : undefined;
}
