import { expect, onTestFinished, test } from "vitest";
import { DAY } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { faultIn } from "@/test/exported";
import { startSmtpServer } from "@/test/smtp-server";
import { startWebhookReceiver } from "@/test/webhook-receiver";
import { createWorld } from "@/test/world";
import { saveWebhook } from "../connectors/save-webhook";
import { perform } from "../record/perform";
import { CHECKPOINT_CONNECTOR, shareCheckpoint, shareCheckpointDaily } from "./share-checkpoint";

test("once a day, a checkpoint that verifies goes to each current auditor and to the webhook", async () => {
  const [smtp, receiver] = [await startSmtpServer(), await startWebhookReceiver()];
  onTestFinished(smtp.close);
  onTestFinished(receiver.close);
  const lapsed = {
    name: "Old Hand",
    kind: "auditor" as const,
    identities: ["old@audit.example"],
    accessUntil: "2026-01-01",
  };
  const { app, as, clock } = await createWorld({ smtpUrl: smtp.url, company: { people: [lapsed] } });
  const { url, secret } = receiver;
  must(
    await perform(app, saveWebhook, as("odile"), {
      name: CHECKPOINT_CONNECTOR,
      url,
      secret,
      allowPrivate: true,
    }),
  );
  async function work() {
    await shareCheckpointDaily(app);
    const { rows } = await app.pool.query(
      `DELETE FROM graphile_worker._private_jobs WHERE key LIKE 'checkpoint%' RETURNING payload`,
    );
    for (const { payload } of rows) await shareCheckpoint(app, payload);
  }

  await work();
  await work();
  expect(smtp.received.map(({ envelope }) => envelope.to)).toEqual([["aiko@audit.example"]]);
  const checkpoint = Buffer.from(smtp.received[0]!.attachments[0]!.content as ArrayBuffer).toString();
  expect(receiver.acts).toMatchObject([{ body: { type: "record.checkpoint", checkpoint } }]);
  expect(await faultIn(app, checkpoint)).toBeUndefined();

  clock.advance(DAY);
  await work();
  expect(smtp.received).toHaveLength(2);
  await receiver.close();
  await expect(shareCheckpoint(app, {})).rejects.toThrow("did not take it");
});
