import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import { type Row, typed } from "../record/rows";

const PAGE = 25;

export type ListedHook = { agentId: string; agent: string } & Pick<
  Row<"AgentHook">,
  "host" | "allowPrivate" | "switchedOff"
>;

export type HookList = { hooks: ListedHook[]; agentsWithout: { id: string; name: string }[] };

export async function listHooks({ db }: Installation): Promise<HookList> {
  const [agents, rows] = await Promise.all([
    db.agent.findMany({ select: { id: true, name: true, retired: true }, orderBy: { name: "asc" } }),
    db.agentHook.findMany({ select: { id: true, host: true, allowPrivate: true, switchedOff: true } }),
  ]);
  const byAgent = new Map(rows.map(({ id, ...hook }) => [id, hook]));
  return {
    hooks: agents.flatMap(({ id, name }) => {
      const hook = byAgent.get(id);
      return hook ? { agentId: id, agent: name, ...hook } : [];
    }),
    agentsWithout: agents.filter(({ id, retired }) => !retired && !byAgent.has(id)),
  };
}

export type LoggedDelivery = Row<"HookDelivery"> & { agent: string; title: string };

/** Newest first. */
export async function listDeliveries(
  { db }: Installation,
  read: Read,
  { agent: agentId = "", cursor = "" }: { agent?: string; cursor?: string } = {},
): Promise<{ deliveries: LoggedDelivery[]; next?: string }> {
  const where = {
    ...(/^\d{1,9}$/.test(cursor) && { id: { lt: Number(cursor) } }),
    ...(/^\w{1,64}$/.test(agentId) && { agentId }),
  };
  const rows = await db.hookDelivery.findMany({ where, orderBy: { id: "desc" }, take: PAGE + 1 });
  const deliveries = await Promise.all(
    rows.slice(0, PAGE).map(async (row) => {
      const [agent, draft] = await Promise.all([
        existing(read, "Agent", row.agentId),
        row.draftId ? existing(read, "Draft", row.draftId) : undefined,
      ]);
      return { ...typed("HookDelivery", row), agent: agent.name, title: draft?.title ?? "A message" };
    }),
  );
  return { deliveries, next: rows.length > PAGE ? String(deliveries.at(-1)?.id) : undefined };
}
