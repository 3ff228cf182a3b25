import { type Failure, failure } from "@/lib/contract/outcome";
import { log } from "@/lib/platform/log";
import { sha256Hex } from "@/lib/proof/digest";
import type { Installation } from "../installation";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { type Actor, KEY_ENDED, keyWorks } from "./caller";

export type AgentActor = Extract<Actor, { type: "agent" }>;

/** The agent that a key belongs to, if the key still works. */
export async function authenticateAgent(app: Installation, key: string): Promise<AgentActor | undefined> {
  const hash = sha256Hex(key);
  const found = await app.memo.get("agent", hash, () => app.read().one("AgentKey", { hash }));
  if (!found || !keyWorks(found, app.clock.now())) return undefined;
  noteUse(app, found.id);
  return { type: "agent", id: found.agentId, keyId: found.id };
}

/** For the end of a wait, during which the key may have been revoked or have run out. */
export async function declineEndedKey(
  app: Installation,
  { keyId }: AgentActor,
): Promise<Failure | undefined> {
  const key = await app.memo.get("agent", keyId, () => existing(app.read(), "AgentKey", keyId));
  return keyWorks(key, app.clock.now()) ? undefined : failure("unauthenticated", KEY_ENDED);
}

/** No request waits for this, and while the memo remembers one note no other is written. */
function noteUse(app: Installation, id: string): void {
  void app.memo.get("key use", id, async () => {
    const at = app.clock.now();
    await app.db.keyUse
      .upsert({ where: { id }, create: { id, at }, update: { at } })
      .catch((error: unknown) => log.warn({ error }, "A key's last use was not noted"));
    return at;
  });
}

export function recallAgent(app: Installation, id: string): Promise<Row<"Agent">> {
  return app.memo.get("agent", id, () => existing(app.read(), "Agent", id));
}
