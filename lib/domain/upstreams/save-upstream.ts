import { z } from "zod";
import { webAddress } from "@/lib/contract/connector";
import { invalidField } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { seal } from "@/lib/platform/vault";
import { checkScheme } from "../connectors/check-scheme";
import { storeConnector } from "../connectors/store-connector";
import { SMTP_CONNECTOR } from "../door/act";
import { accept, type Decision, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { listUpstream } from "./reach-upstream";
import { readToolFacts, takeTools } from "./take-tools";

/** Adds an MCP server as a connector or, given `id`, gives one a new address and credential. It must answer. */
export const saveUpstream = defineVerb({
  name: "set up an MCP server",
  input: z.strictObject({
    id: id.optional(),
    // It starts each tool's name, where models allow little else. With no underscore, no two servers' tools clash.
    name: z
      .string()
      .regex(/^[a-z][a-z0-9-]{0,19}$/, "Use up to 20 small letters, digits and hyphens, like crm"),
    url: webAddress,
    credential: z
      .string()
      .trim()
      .regex(/^[!-~]{0,8000}$/, "Give only the token, with no spaces")
      .default(""),
    allowPrivate: z.boolean().default(false),
  }),
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare({ secrets }, { url, credential, ...given }) {
    const fault = checkScheme("url", url, given.allowPrivate);
    if (fault) return fault;
    const seen = await listUpstream(given.name, { url, credential, allowPrivate: given.allowPrivate });
    if (!seen.ok) return invalidField("url", seen.message);
    const sealed = {
      host: new URL(url).host,
      address: seal(secrets, url),
      secret: seal(secrets, credential),
    };
    return { ok: true, value: { ...given, sealed, seen: seen.value } };
  },

  facts: async (read, { name }) => ({
    before: await read.one("Connector", { name }),
    ...(await readToolFacts(read, name)),
  }),

  decide(
    { before, ...facts },
    { name, allowPrivate, sealed, seen, ...given },
    now,
    owner,
  ): Decision<{ tools: number }> {
    if (given.id && (before?.id !== given.id || before.kind !== "mcp"))
      return decline("not_found", "There is no such MCP server.");
    if (!given.id && (before || name === SMTP_CONNECTOR))
      return { outcome: invalidField("name", "That name is taken."), effects: [] };
    const taken = takeTools(facts, name, seen, owner.id, now);
    if (!taken.ok) return { outcome: taken, effects: [] };
    const fields = { name, ...sealed, allowPrivate, lookUpAddress: null, deduplicates: false };
    return accept({ tools: seen.length }, [
      ...storeConnector(before, { ...fields, kind: "mcp" }, now),
      ...taken.value,
    ]);
  },
});
