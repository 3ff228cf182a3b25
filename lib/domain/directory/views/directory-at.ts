// The Directory as it stood just after any entry, read from the Record and not from today's tables.
import { z } from "zod";
import { type AgentEntry, agentEntry } from "@/lib/contract/agent";
import type { EntryName, Leaf } from "@/lib/contract/entries/catalogue";
import type { Installation } from "../../installation";
import { existing } from "../../record/read";
import { type Holding, scopeId } from "../standing";
import { dataIn, holdersAt, type PastPerson } from "./people-at";

export type PastApprover = Pick<PastPerson, "id" | "name" | "kind"> & { holdings: Holding[] };

export type PastDirectory = {
  at: Date;
  /** The owner first. A borrowed holding names its lender, who is also here. */
  approvers: PastApprover[];
  agents: (AgentEntry & { id: string })[];
};

export async function directoryAt(app: Installation, index: number): Promise<PastDirectory | undefined> {
  const entry = await app.db.entry.findUnique({ where: { id: index }, select: { at: true } });
  if (!entry) return undefined;
  const [holders, delegations, agents] = await Promise.all([
    holdersAt(app, index),
    delegationsAt(app, index, entry.at),
    agentsAt(app, index),
  ]);
  const approvers = new Map<string, PastApprover>(
    holders.map(({ id, name, kind, grants }) => [id, { id, name, kind, holdings: [...grants] }]),
  );
  for (const { person: id = "", facts } of delegations) {
    const lent = holders
      .find((holder) => holder.id === facts.lender)
      ?.grants.filter((grant) => facts.grants.some(({ scope }) => scope === scopeId(grant.scope)));
    if (!lent?.length) continue;
    const { name } = await existing(app.read(), "Person", id);
    const delegate = approvers.get(id) ?? { id, name, kind: "staff", holdings: [] };
    delegate.holdings.push(...lent.map((grant) => ({ ...grant, via: facts.lender })));
    approvers.set(id, delegate);
  }
  const rank = ({ kind }: PastApprover): number => Number(kind !== "owner");
  return { at: entry.at, approvers: [...approvers.values()].sort((a, b) => rank(a) - rank(b)), agents };
}

async function entriesUpTo<Name extends EntryName>(
  app: Installation,
  index: number,
  types: Name[],
): Promise<{ leaf: Leaf<Name>; data: unknown }[]> {
  const entries = await app.db.entry.findMany({
    where: { type: { in: types }, id: { lte: index } },
    select: { id: true, leaf: true, details: { select: { bytes: true } } },
  });
  // Sorted here, since asking for the order would tempt the planner to walk the whole Record.
  return entries
    .sort((a, b) => a.id - b.id)
    .map(({ leaf, details }) => ({
      leaf: JSON.parse(Buffer.from(leaf).toString()) as Leaf<Name>,
      data: dataIn(details[0]?.bytes),
    }));
}

async function delegationsAt(app: Installation, index: number, at: Date): Promise<Leaf<"delegation.made">[]> {
  const standing = new Map<string, Leaf<"delegation.made">>();
  for (const { leaf } of await entriesUpTo(app, index, ["delegation.made", "delegation.ended"])) {
    if (leaf.type === "delegation.made") standing.set(leaf.facts.delegation, leaf);
    else standing.delete(leaf.facts.delegation);
  }
  return [...standing.values()].filter(
    ({ facts }) => new Date(facts.startsAt) <= at && at < new Date(facts.endsAt),
  );
}

const savedAgent = z.object({ after: agentEntry });

async function agentsAt(app: Installation, index: number): Promise<PastDirectory["agents"]> {
  const agents = new Map<string, AgentEntry>();
  for (const { leaf, data } of await entriesUpTo(app, index, [
    "agent.added",
    "agent.changed",
    "agent.retired",
  ])) {
    const saved = savedAgent.safeParse(data).data?.after;
    if (leaf.type === "agent.retired") agents.delete(leaf.facts.agent);
    else if (saved) agents.set(leaf.facts.agent, saved);
  }
  return [...agents].map(([id, agent]) => ({ id, ...agent }));
}
