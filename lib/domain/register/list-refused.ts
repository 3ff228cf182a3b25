import type { Verdict } from "@/lib/contract/draft";
import { after, DAY } from "@/lib/contract/duration";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { visibleTo } from "../drafts/access";
import type { Installation } from "../installation";
import { typed } from "../record/rows";

export const REFUSED_DAYS = 30;
const PAGE = 50;

export type Refused = {
  id: string;
  title: string;
  agent: string;
  recipients: string[];
  at: Date;
  refusals: Verdict[];
};

/** The latest refusals that this person may see. A refusal ends a draft's clock, so `expiresAt` is its time. */
export async function listRefused(
  { db, clock }: Installation,
  viewer: Caller<Role>,
  cursor = "",
): Promise<{ refused: Refused[]; next?: string }> {
  const [, time, id = ""] = /^(\d{1,14})\.(\w+)$/.exec(cursor) ?? [];
  const until = time ? new Date(Number(time)) : undefined;
  const rows = await db.draft.findMany({
    select: { id: true, title: true, agentId: true, recipients: true, verdicts: true, expiresAt: true },
    where: {
      state: "refused",
      expiresAt: { gt: after(clock.now(), -REFUSED_DAYS * DAY), lte: until },
      NOT: until && { expiresAt: until, id: { gt: id } },
      ...visibleTo(viewer),
    },
    orderBy: [{ expiresAt: "desc" }, { id: "desc" }],
    take: PAGE + 1,
  });
  const agents = await db.agent.findMany({ where: { id: { in: rows.map(({ agentId }) => agentId) } } });
  const names = new Map(agents.map((agent) => [agent.id, agent.name]));
  const following = rows[PAGE];
  return {
    refused: rows.slice(0, PAGE).map((row) => {
      const { agentId, verdicts, expiresAt, ...shown } = typed("Draft", row);
      const refusals = verdicts.filter(({ outcome }) => outcome === "refuse");
      return { ...shown, agent: names.get(agentId)!, at: expiresAt, refusals };
    }),
    next: following && `${following.expiresAt.getTime()}.${following.id}`,
  };
}
