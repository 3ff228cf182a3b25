import { after } from "@/lib/contract/duration";
import type { Read } from "../record/read";
import { readRegister } from "../register/current-register";

/**
 * The Door asks for all of an agent's messages of the last hour, and drops them unless they reach its limit. The
 * writer has them in memory, but a page would fetch every one, so this reader counts them first.
 */
export function sparingTraffic(read: Read): Read {
  async function isUnderLimit(party: unknown, milliseconds: number): Promise<boolean> {
    if (typeof party !== "string" || !(await read.one("Agent", { id: party }))) return false;
    const [sent, { messagesPerAgentPerHour }] = await Promise.all([
      read.db.traffic.count({ where: { party, at: { gt: after(read.now, -milliseconds) } } }),
      readRegister(read),
    ]);
    return sent < messagesPerAgentPerHour;
  }
  return {
    ...read,
    async recent(table, where, column, milliseconds) {
      const isSpared =
        table === "Traffic" && "party" in where && (await isUnderLimit(where.party, milliseconds));
      return isSpared ? [] : read.recent(table, where, column, milliseconds);
    },
  };
}
