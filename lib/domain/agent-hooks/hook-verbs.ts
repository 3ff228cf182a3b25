import { z } from "zod";
import { orBlank, signingSecret, webAddress } from "@/lib/contract/connector";
import { id } from "@/lib/contract/text";
import { seal } from "@/lib/platform/vault";
import { newWebhookSecret } from "@/lib/platform/webhook/send-webhook";
import { checkScheme } from "../connectors/check-scheme";
import { accept, type Decision, decline } from "../record/decision";
import { entry, insert, remove, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

const ofAnAgent = z.strictObject({ agentId: id });

type Found = { agent: Row<"Agent"> | undefined; hook: Row<"AgentHook"> | undefined };

async function readHook(read: Read, { agentId }: { agentId: string }): Promise<Found> {
  return {
    agent: await read.one("Agent", { id: agentId }),
    hook: await read.one("AgentHook", { id: agentId }),
  };
}

/** The owner says where an agent is told: an agent never names an address. Answers with the secret if it made one. */
export const saveHook = defineVerb({
  name: "set up an agent's webhook",
  input: ofAnAgent.extend({
    url: webAddress,
    secret: orBlank(signingSecret),
    allowPrivate: z.boolean().default(false),
  }),
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare({ db, secrets }, { agentId, url, secret: given, allowPrivate }) {
    const fault = checkScheme("url", url, allowPrivate);
    if (fault) return fault;
    const secret = given ?? newWebhookSecret();
    const { size: fromEntry } = await db.head.findFirstOrThrow({ select: { size: true } });
    const fields = {
      host: new URL(url).host,
      address: seal(secrets, url),
      secret: seal(secrets, secret),
      allowPrivate,
    };
    return { ok: true, value: { agentId, fields, fromEntry, made: given ? undefined : secret } };
  },

  facts: readHook,

  decide({ agent, hook }, { fields, fromEntry, made }, now): Decision<{ secret?: string }> {
    if (!agent) return decline("not_found", "There is no such agent.");
    const row = { ...fields, switchedOff: false, changedAt: now };
    return accept({ secret: made }, [
      hook ? update("AgentHook", hook, row) : insert("AgentHook", { id: agent.id, fromEntry, ...row }),
      entry("hook.saved", { facts: { agent: agent.id }, detail: { name: agent.name, host: row.host } }),
    ]);
  },
});

export const removeHook = defineVerb({
  name: "remove an agent's webhook",
  input: ofAnAgent,
  who: ["owner"],
  facts: readHook,
  decide({ agent, hook }) {
    if (!agent || !hook) return decline("not_found", "This agent has no webhook.");
    const told = entry("hook.removed", { facts: { agent: agent.id }, detail: { name: agent.name } });
    return accept(null, [remove("AgentHook", hook), told]);
  },
});

/** `address` is the sealed one that answered 410, in case the owner has given another since. */
export const switchOffHook = defineVerb({
  name: "switch off an agent's webhook",
  input: ofAnAgent.extend({ address: z.string() }),
  who: ["system"],
  facts: readHook,
  decide({ agent, hook }, { address }) {
    if (!agent || hook?.address !== address || hook.switchedOff) return accept(null);
    const told = entry("hook.switched_off", { facts: { agent: agent.id }, detail: { name: agent.name } });
    return accept(null, [update("AgentHook", hook, { switchedOff: true }), told]);
  },
});
