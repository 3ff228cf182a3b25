import { webhookEntry } from "@/lib/contract/connector";
import { invalidField } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { seal } from "@/lib/platform/vault";
import { newWebhookSecret } from "@/lib/platform/webhook/send-webhook";
import { SMTP_CONNECTOR } from "../door/act";
import { accept, type Decision, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { checkScheme } from "./check-scheme";
import { storeConnector } from "./store-connector";

/** Adds a webhook connector or, given `id`, changes one. Answers with the signing secret if it made one. */
export const saveWebhook = defineVerb({
  name: "set up a connector",
  input: webhookEntry.extend({ id: id.optional() }),
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare({ secrets }, { url, lookUpUrl, secret, ...given }) {
    const fault =
      checkScheme("url", url, given.allowPrivate) ?? checkScheme("lookUpUrl", lookUpUrl, given.allowPrivate);
    if (fault) return fault;
    const made = secret || given.id ? undefined : newWebhookSecret();
    const [address, lookUpAddress, sealed] = [url, lookUpUrl, secret ?? made].map(
      (text) => text && seal(secrets, text),
    );
    const host = url && new URL(url).host;
    return { ok: true, value: { ...given, host, address, lookUpAddress, sealed, made } };
  },

  facts: (read, { name }) => read.one("Connector", { name }),

  decide(before, given, now): Decision<{ secret?: string }> {
    const { name, allowPrivate, deduplicates } = given;
    // The Register knows a connector by its name, so the name never changes.
    if (given.id && (before?.id !== given.id || before.kind !== "webhook"))
      return decline("not_found", "There is no such connector.");
    if (!given.id && (before || name === SMTP_CONNECTOR))
      return { outcome: invalidField("name", "That name is taken."), effects: [] };
    const address = given.address ?? before?.address;
    const host = given.host ?? before?.host;
    if (!address || !host) return { outcome: invalidField("url", "Give its address."), effects: [] };

    // A look-up address belongs to the receiver it was given with.
    const kept = given.address ? undefined : before?.lookUpAddress;
    const lookUpAddress = given.looksUp ? (given.lookUpAddress ?? kept ?? address) : null;
    const secret = given.sealed ?? before?.secret ?? null;
    const fields = { name, host, address, lookUpAddress, secret, allowPrivate, deduplicates };
    return accept({ secret: given.made }, storeConnector(before, { ...fields, kind: "webhook" }, now));
  },
});
