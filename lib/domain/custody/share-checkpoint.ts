// A checkpoint protects only once it has left the machine.
import { z } from "zod";
import { DAY } from "@/lib/contract/duration";
import { sendWebhook } from "@/lib/platform/webhook/send-webhook";
import { sha256Hex } from "@/lib/proof/digest";
import { openEndpoint } from "../connectors/open-endpoint";
import { SYSTEM } from "../directory/caller";
import { readCompany } from "../directory/company";
import { isEmail } from "../directory/identity";
import { standingOf } from "../directory/standing";
import { mailServerUrl } from "../dispatch/mail-server";
import type { Installation } from "../installation";
import { readCheckpoint } from "../ledger/prove";
import { sendOwnMail } from "../notices/own-mail";
import { accept } from "../record/decision";
import { job } from "../record/effects";
import { spendAllowance } from "../record/meter";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";

/** A webhook connector of this name is sent each day's checkpoint. */
export const CHECKPOINT_CONNECTOR = "checkpoints";

const DAILY = { id: "checkpoints", most: 1, per: DAY };

/** A job for each recipient, so that one who cannot be reached is tried again alone. */
export const shareCheckpointJob = z.object({ personId: z.string().optional() });

export type SharedCheckpoint = {
  size: number;
  checkpoint: string;
  verifierKey: string;
  /** For the body of an e-mail. */
  text: string;
  /** The exact bytes, which a mail program could alter in the body. */
  attachment: { name: string; type: string; content: Buffer };
};

export async function currentCheckpoint(app: Installation): Promise<SharedCheckpoint> {
  const { size, checkpoint } = await readCheckpoint(app.db);
  const { verifierKey } = app.signer;
  const text = [
    `Keep this message. It is a signed fingerprint of the Record's first ${size.toLocaleString("en")} entries, and can show later that none was changed or removed.`,
    checkpoint.trimEnd(),
    `To check it, paste it at ${app.settings.appUrl}/record/proof, or give the attachment to "countersign verify --checkpoint". The key is ${verifierKey}`,
  ].join("\n\n");
  const attachment = {
    name: `checkpoint-${size}.txt`,
    type: "application/octet-stream",
    content: Buffer.from(checkpoint),
  };
  return { size, checkpoint, verifierKey, text, attachment };
}

export const queueCheckpoints = defineVerb({
  name: "send out a checkpoint",
  input: z.strictObject({}),
  who: ["system"],
  facts: async (read) => ({
    meter: await read.one("Meter", { id: DAILY.id }),
    auditors: await read.all("Person", { kind: "auditor", active: true }),
    connector: await read.one("Connector", { name: CHECKPOINT_CONNECTOR }),
  }),
  decide({ meter, auditors, connector }, _input, now) {
    const spent = spendAllowance(meter, DAILY, now);
    const recipients = [...auditors.map(({ id }) => id), ...(connector ? [undefined] : [])];
    if ("retryAt" in spent || recipients.length === 0) return accept(null);
    const jobs = recipients.map((personId) =>
      job("share_checkpoint", { personId }, { key: `checkpoint ${personId ?? "webhook"}` }),
    );
    return accept(null, [spent.effect, ...jobs]);
  },
});

export async function shareCheckpointDaily(app: Installation): Promise<void> {
  await perform(app, queueCheckpoints, SYSTEM, {});
}

/** Throws if trying again could help. */
export async function shareCheckpoint(
  app: Installation,
  { personId }: z.infer<typeof shareCheckpointJob>,
): Promise<void> {
  const shared = await currentCheckpoint(app);
  return personId ? mailAuditor(app, personId, shared) : callWebhook(app, shared);
}

async function mailAuditor(
  app: Installation,
  id: string,
  { text, attachment }: SharedCheckpoint,
): Promise<void> {
  const read = app.read();
  const person = await read.one("Person", { id });
  const address = person?.identities.find(isEmail);
  if (!person || !address || (await standingOf(read, person)).role !== "auditor") return;
  // In the local outbox it would protect nobody.
  if (!(await mailServerUrl(app))) return;
  const subject = `${(await readCompany(read)).name}: today's checkpoint of the Record`;
  const { outcome } = await sendOwnMail(app, { to: [address], subject, text, attachments: [attachment] });
  if (outcome === "unsent") throw new Error("The checkpoint could not be mailed");
}

async function callWebhook(
  app: Installation,
  { size, checkpoint, verifierKey }: SharedCheckpoint,
): Promise<void> {
  const connector = await app.read().one("Connector", { name: CHECKPOINT_CONNECTOR });
  const endpoint = connector?.kind === "webhook" && !connector.switchedOff && openEndpoint(app, connector);
  if (!endpoint) return;
  const body = JSON.stringify({ type: "record.checkpoint", size, checkpoint, verifierKey });
  const result = await sendWebhook(endpoint, {
    id: `checkpoint-${sha256Hex(checkpoint).slice(0, 32)}`,
    body,
  });
  const taken = "status" in result && result.status >= 200 && result.status < 300;
  if (!taken) throw new Error("The checkpoint's webhook did not take it");
}
