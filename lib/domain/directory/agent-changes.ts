import type { AgentEntry } from "@/lib/contract/agent";
import { newId, newSecret } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { REASSESS } from "../drafts/jobs";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Row } from "../record/rows";

/** A new agent with its first key. The key is returned once and only its hash is kept. */
export function addAgent(given: AgentEntry, now: Date): { id: string; key: string; effects: Effect[] } {
  const id = newId("agt", now);
  const { key, effects } = addKey(id, now);
  return {
    id,
    key,
    effects: [
      insert("Agent", { id, ...given, paused: false, retired: false, version: 1, createdAt: now }),
      entry("agent.added", { facts: { agent: id }, subject: id, detail: { before: null, after: given } }),
      ...effects,
    ],
  };
}

export function addKey(agentId: string, now: Date): { key: string; effects: Effect[] } {
  const id = newId("key", now);
  const key = newSecret("cs");
  return {
    key,
    effects: [
      insert("AgentKey", {
        id,
        agentId,
        hash: sha256Hex(key),
        hint: key.slice(-4),
        createdAt: now,
        endsAt: null,
      }),
      entry("agent.key_made", { facts: { agent: agentId, key: id } }),
    ],
  };
}

export function changeAgent(
  type: "agent.changed" | "agent.retired",
  agent: Row<"Agent">,
  after: AgentEntry,
): Effect[] {
  const { id, name, address, may, version } = agent;
  return [
    update("Agent", agent, { ...after, retired: type === "agent.retired", version: version + 1 }),
    entry(type, { facts: { agent: id }, subject: id, detail: { before: { name, address, may }, after } }),
    REASSESS,
  ];
}

export function endKey(key: Row<"AgentKey">, endsAt: Date): Effect[] {
  return [
    update("AgentKey", key, { endsAt }),
    entry("agent.key_ended", { facts: { agent: key.agentId, key: key.id, endsAt: endsAt.toISOString() } }),
  ];
}
