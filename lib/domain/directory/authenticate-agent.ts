import { sha256Hex } from "@/lib/proof/digest";
import type { Installation } from "../installation";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { type Actor, keyWorks } from "./caller";

export type AgentActor = Extract<Actor, { type: "agent" }>;

/** The agent that a key belongs to, if the key still works. */
export async function authenticateAgent(app: Installation, key: string): Promise<AgentActor | undefined> {
  const hash = sha256Hex(key);
  const found = await app.memo.get("agent", hash, () => app.read().one("AgentKey", { hash }));
  if (!found || !keyWorks(found, app.clock.now())) return undefined;
  return { type: "agent", id: found.agentId, keyId: found.id };
}

export function recallAgent(app: Installation, id: string): Promise<Row<"Agent">> {
  return app.memo.get("agent", id, () => existing(app.read(), "Agent", id));
}
