import type { AgentEntry } from "@/lib/contract/agent";
import { after, MINUTE } from "@/lib/contract/duration";
import type { Role } from "@/lib/contract/person";
import { prepared } from "@/lib/platform/database/prepared";
import type { Caller } from "../directory/caller";
import type { Installation } from "../installation";
import { scopesSeenBy } from "./count-waiting";
import { addressBeside, TEST_AGENT } from "./send-test-draft";

const OVERDUE = 2 * MINUTE;

export type Quiet = {
  /** No agent of the company's own has submitted anything yet. */
  firstRun: boolean;
  /** Cleared drafts that should have left by now. */
  stuck: number;
};

// With the state written out, the index of drafts that are due to leave serves the count.
const QUIET = prepared(`
  SELECT NOT EXISTS (
    SELECT FROM "Agent" a, LATERAL (SELECT FROM "Draft" WHERE "agentId" = a.id ORDER BY state LIMIT 1) any_draft WHERE a.name <> $1
  ) AS "firstRun", (
    SELECT count(*)::int FROM "Draft"
    WHERE state = 'cleared' AND connector IS NOT NULL AND "leaveAt" < $2 AND "expiresAt" > $3
      AND ($4::text[] IS NULL OR scopes && $4)
  ) AS stuck`);

/** Tells apart the reasons for which an inbox can be empty. */
export async function readQuietInbox({ pool, clock }: Installation, viewer: Caller<Role>): Promise<Quiet> {
  const now = clock.now();
  const { rows } = await pool.query<Quiet>(QUIET, [
    TEST_AGENT,
    after(now, -OVERDUE),
    now,
    scopesSeenBy(viewer),
  ]);
  return rows[0]!;
}

/** A first agent, under a name that is free. It can propose anything and release nothing. */
export async function suggestAgent({ db }: Installation, ownerAddress: string): Promise<AgentEntry> {
  const taken = await db.agent.findMany({ select: { name: true, address: true } });
  for (let number = 1; ; number++) {
    const name = number === 1 ? "assistant" : `assistant-${number}`;
    const address = addressBeside(ownerAddress, name);
    if (taken.some((agent) => agent.name.toLowerCase() === name || agent.address === address)) continue;
    return {
      name,
      address,
      may: { email: "propose", message: "propose", payment: "propose", tool: "propose" },
    };
  }
}
