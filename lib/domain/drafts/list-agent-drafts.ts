import { z } from "zod";
import { type DraftView, STATES } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import type { Installation } from "../installation";
import { existing } from "../record/read";
import type { Draft } from "./move-draft";
import { readRevision } from "./revision";
import { viewDraft } from "./view-draft";

export const draftListQuery = z.strictObject({
  state: z.enum(STATES).optional().describe("Only drafts in this state"),
  runId: id.optional().describe("Only drafts of this run"),
  limit: z.coerce.number().int().min(1).max(100).default(25).describe("The most drafts on a page"),
  cursor: z
    .string()
    .regex(/^drf_\w{1,60}$/, "Give the nextCursor of an earlier page")
    .optional()
    .describe("The nextCursor of the page before"),
});

// A scan for each state uses the index that the writer needs anyway, and spares every submission another.
const NEWEST_IDS = `
  SELECT newest.id FROM unnest($2::"DraftState"[]) AS wanted(state), LATERAL (
    SELECT id FROM "Draft"
    WHERE "agentId" = $1 AND state = wanted.state AND ($3::text IS NULL OR id < $3) AND ($4::text IS NULL OR "runId" = $4)
    ORDER BY id DESC LIMIT $5
  ) AS newest ORDER BY newest.id DESC LIMIT $5`;

/** One page of an agent's drafts, newest first. Drafts made meanwhile never shift a later page. */
export async function listAgentDrafts(
  app: Installation,
  agentId: string,
  { state, runId, limit, cursor }: z.output<typeof draftListQuery>,
): Promise<{ drafts: DraftView[]; nextCursor: string | null }> {
  const values = [agentId, state ? [state] : STATES, cursor, runId, limit + 1];
  const { rows } = await app.pool.query<{ id: string }>(NEWEST_IDS, values);
  const page = rows.slice(0, limit);
  const read = app.read();
  const drafts = await Promise.all(
    page.map(async (row) => {
      const draft = await existing(read, "Draft", row.id);
      return viewDraft(app, { draft, revision: await readRevision(read, draft) });
    }),
  );
  return {
    // One may have moved on, or run out of time, since its id was found.
    drafts: drafts.filter((draft) => !state || draft.state === state),
    nextCursor: rows.length > limit ? (page.at(-1)?.id ?? null) : null,
  };
}

export async function latestDraft(app: Installation, agentId: string): Promise<Draft | undefined> {
  const { rows } = await app.pool.query<{ id: string }>(NEWEST_IDS, [agentId, STATES, null, null, 1]);
  return rows[0] && existing(app.read(), "Draft", rows[0].id);
}
