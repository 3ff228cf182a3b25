import type { DraftStamp } from "@/lib/contract/inbox";
import { prepared } from "@/lib/platform/database/prepared";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";

// OFFSET 0 keeps the planner on the draft's few entries, and off the end of the whole Record.
const STAMP = prepared(`
  SELECT "agentId", scopes, revision, (SELECT max(id) FROM (SELECT id FROM "Entry" WHERE "draftId" = $1 OFFSET 0) own) AS entry
  FROM "Draft" WHERE id = $1`);

export async function readStamp(
  { pool }: Installation,
  viewer: Caller,
  draftId: string,
): Promise<DraftStamp | undefined> {
  if (!/^\w{1,64}$/.test(draftId)) return undefined;
  const [draft] = (await pool.query<DraftStamp & Pick<Row<"Draft">, "agentId" | "scopes">>(STAMP, [draftId]))
    .rows;
  return draft && maySee(viewer, draft) ? { entry: draft.entry, revision: draft.revision } : undefined;
}
