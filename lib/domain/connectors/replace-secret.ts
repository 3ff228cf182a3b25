import { z } from "zod";
import { orBlank, signingSecret } from "@/lib/contract/connector";
import { id } from "@/lib/contract/text";
import { seal } from "@/lib/platform/vault";
import { newWebhookSecret } from "@/lib/platform/webhook/send-webhook";
import { accept, type Decision, decline } from "../record/decision";
import { entry, update } from "../record/effects";
import { defineVerb } from "../record/verb";

/** The receiver is the same one, so the connector keeps its version and lost answers can still be looked up. */
export const replaceSecret = defineVerb({
  name: "replace a connector's secret",
  input: z.strictObject({ id, secret: orBlank(signingSecret) }),
  who: ["owner"],
  needsRecentSignIn: true,
  async prepare({ secrets }, given) {
    const secret = given.secret ?? newWebhookSecret();
    const made = given.secret ? undefined : secret;
    return { ok: true, value: { id: given.id, sealed: seal(secrets, secret), made } };
  },
  facts: (read, given) => read.one("Connector", { id: given.id }),
  decide(connector, { sealed, made }, now): Decision<{ secret?: string }> {
    if (connector?.kind !== "webhook") return decline("not_found", "There is no such connector.");
    return accept({ secret: made }, [
      update("Connector", connector, { secret: sealed, changedAt: now }),
      entry("connector.secret_replaced", {
        facts: { connector: connector.id },
        detail: { name: connector.name },
      }),
    ]);
  },
});
