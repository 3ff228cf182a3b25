import type { Pool } from "pg";
import type { Progress } from "@/lib/contract/inbox";
import type { Role } from "@/lib/contract/person";
import { prepared } from "@/lib/platform/database/prepared";
import type { Caller } from "../directory/caller";
import { broaden } from "../directory/identity";
import { maySee } from "../drafts/access";
import { type Draft, stateAt } from "../drafts/move-draft";

const MOST_SHOWN = 5;
const MOST_READ = 25;

export type Earlier = Progress & Pick<Draft, "id" | "title" | "movedAt" | "account">;

type Found = Earlier & Pick<Draft, "agentId" | "scopes" | "expiresAt">;

const COLUMNS = `id, title, "movedAt", account, kind, state, "clearedBy", "confirmedBy", "agentId", scopes, "expiresAt"`;
const TO_RECIPIENT = prepared(`
  SELECT found.* FROM (
    SELECT DISTINCT "draftId" FROM (SELECT "draftId" FROM "Traffic" WHERE party = $1 ORDER BY at DESC LIMIT ${MOST_READ}) latest
  ) sent, LATERAL (SELECT ${COLUMNS} FROM "Draft" WHERE id = "draftId" OFFSET 0) found
  ORDER BY "movedAt" DESC`);
const TO_PAYEE = prepared(
  `SELECT ${COLUMNS} FROM "Draft" WHERE payee = $1 ORDER BY "movedAt" DESC LIMIT ${MOST_READ}`,
);

/** The latest other drafts for the same payee, or that went to the first recipient, among those the viewer may see. */
export async function readHistory(
  pool: Pool,
  viewer: Caller<Role>,
  draft: Draft,
  now: Date,
): Promise<Earlier[]> {
  const [recipient] = draft.recipients;
  if (!recipient && !draft.payee) return [];
  const { rows: others } = await (recipient
    ? pool.query<Found>(TO_RECIPIENT, [broaden(recipient)])
    : pool.query<Found>(TO_PAYEE, [draft.payee]));
  return others
    .filter((other) => other.id !== draft.id && maySee(viewer, other))
    .slice(0, MOST_SHOWN)
    .map((other) => ({ ...other, state: stateAt(other, now) }));
}
