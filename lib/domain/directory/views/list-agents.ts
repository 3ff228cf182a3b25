import { latest } from "@/lib/contract/duration";
import type { Read } from "../../record/read";
import { type Row, typed } from "../../record/rows";
import { keyWorks } from "../caller";

export type KeyView = Omit<Row<"AgentKey">, "hash"> & { usedAt?: Date };
export type AgentView = Row<"Agent"> & { keys: KeyView[]; usedAt?: Date };

/** Agents by name, the retired last, each with its working keys, newest first: all of them, or one. */
export async function listAgents(read: Read, id?: string): Promise<AgentView[]> {
  const agents = await read.db.agent.findMany({
    where: { id },
    orderBy: [{ retired: "asc" }, { name: "asc" }],
    include: { keys: { omit: { hash: true }, orderBy: { id: "desc" } } },
  });
  const uses = await read.db.keyUse.findMany({
    where: { id: { in: agents.flatMap(({ keys }) => keys.map((key) => key.id)) } },
  });
  const usedAt = new Map(uses.map((use) => [use.id, use.at]));
  return agents.map(({ keys: stored, ...agent }) => {
    const keys = stored.map((key) => ({ ...key, usedAt: usedAt.get(key.id) }));
    const times = keys.flatMap((key) => key.usedAt ?? []);
    return {
      ...typed("Agent", agent),
      keys: keys.filter((key) => keyWorks(key, read.now)),
      usedAt: times[0] && latest(times[0], ...times),
    };
  });
}
