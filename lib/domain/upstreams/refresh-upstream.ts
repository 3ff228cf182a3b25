import { z } from "zod";
import { failure } from "@/lib/contract/outcome";
import { label } from "@/lib/contract/text";
import { log } from "@/lib/platform/log";
import { UNREADABLE } from "../connectors/open-endpoint";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { accept, type Decision, decline } from "../record/decision";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { listUpstream, openUpstream } from "./reach-upstream";
import { readToolFacts, takeTools } from "./take-tools";

/** Asks an MCP server what it offers now. */
export const refreshUpstream = defineVerb({
  name: "check an MCP server's tools",
  input: z.strictObject({ name: label(60) }),
  who: ["owner", "system"],

  async prepare(app, { name }) {
    const connector = await app.read().one("Connector", { name });
    if (connector?.kind !== "mcp") return failure("not_found", "There is no such MCP server.");
    const upstream = openUpstream(app, connector);
    const seen = upstream ? await listUpstream(name, upstream) : failure("unavailable", UNREADABLE);
    return seen.ok ? { ok: true, value: { name, asked: connector, seen: seen.value } } : seen;
  },

  facts: async (read, { name }) => ({
    connector: await read.one("Connector", { name }),
    ...(await readToolFacts(read, name)),
  }),

  decide({ connector, ...facts }, { name, asked, seen }, now, caller): Decision<{ tools: number }> {
    if (connector?.id !== asked.id || connector.version !== asked.version) {
      return decline("stale", "The server's settings changed while it was being asked. Check again.");
    }
    const taken = takeTools(facts, name, seen, caller.id, now);
    return taken.ok ? accept({ tools: seen.length }, taken.value) : { outcome: taken, effects: [] };
  },
});

/** Finds new tools. A changed one is caught in any case, just before it would be called. */
export async function refreshUpstreams(app: Installation): Promise<void> {
  const upstreams = await app.db.connector.findMany({ select: { name: true }, where: { kind: "mcp" } });
  await Promise.all(
    upstreams.map(async ({ name }) => {
      const refreshed = await perform(app, refreshUpstream, SYSTEM, { name });
      if (!refreshed.ok)
        log.warn({ connector: name, cause: refreshed.message }, "An MCP server's tools could not be listed");
    }),
  );
}
