import type { AgentEntry } from "@/lib/contract/agent";
import { after, MINUTE } from "@/lib/contract/duration";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import type { Installation } from "../installation";
import { addressBeside, TEST_AGENT } from "./send-test-draft";

const OVERDUE = 2 * MINUTE;

export type Quiet = {
  /** No agent of the company's own has submitted anything yet. */
  firstRun: boolean;
  /** Cleared drafts that should have left by now. */
  stuck: number;
};

/** Tells apart the reasons for which an inbox can be empty. */
export async function readQuietInbox({ db, clock }: Installation, viewer: Caller<Role>): Promise<Quiet> {
  const now = clock.now();
  const tester = await db.agent.findUnique({ where: { name: TEST_AGENT } });
  const [real, stuck] = await Promise.all([
    db.draft.findFirst({ where: { agentId: { not: tester?.id } }, select: { id: true } }),
    db.draft.count({
      where: {
        state: "cleared",
        expiresAt: { gt: now },
        connector: { not: null },
        leaveAt: { lt: after(now, -OVERDUE) },
        ...visibleTo(viewer),
      },
    }),
  ]);
  return { firstRun: !real, stuck };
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
