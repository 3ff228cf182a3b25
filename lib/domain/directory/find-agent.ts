import { type Decision, decline } from "../record/decision";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { keyWorks } from "./caller";

export type AgentWithKeys = { agent: Row<"Agent">; keys: Row<"AgentKey">[] };

/** An agent that is in service, with its working keys. If a version is given, it has not changed since. */
export async function findAgent(
  read: Read,
  { agentId, version }: { agentId: string; version?: number },
): Promise<AgentWithKeys | Decision<never>> {
  const agent = await read.one("Agent", { id: agentId });
  if (!agent) return decline("not_found", "There is no such agent.");
  if (agent.retired) return decline("wrong_state", `${agent.name} has been retired.`);
  if (version !== undefined && version !== agent.version) {
    return decline(
      "stale",
      `${agent.name} was changed after you opened it, so nothing was saved. Reload the page to see the change, then make yours again.`,
    );
  }
  const keys = await read.all("AgentKey", { agentId });
  return { agent, keys: keys.filter((key) => keyWorks(key, read.now)) };
}
