import { createHmac } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { startWebhookReceiver, type WebhookReceiverOptions } from "@/test/webhook-receiver";
import { lookUpAct } from "./look-up-act";
import { readActResult } from "./read-act-result";
import { newWebhookSecret, postJson, sendWebhook } from "./send-webhook";

const payment = { id: "key_1", body: '{"type":"payment","data":{"payee":"Müller"}}' };

async function start(options?: WebhookReceiverOptions) {
  const receiver = await startWebhookReceiver(options);
  onTestFinished(receiver.close);
  return receiver;
}

test("signs as Standard Webhooks says, with the same keys on a retry", async () => {
  const receiver = await start({ fault: { does: 500, times: 1 } });
  await sendWebhook(receiver, payment);
  expect(readActResult(await sendWebhook(receiver, payment))).toEqual({
    outcome: "done",
    status: 200,
    reference: "REF-1",
  });
  expect(receiver.requests).toHaveLength(2);
  for (const { headers, body } of receiver.requests) {
    const signature = createHmac("sha256", Buffer.from(receiver.secret.slice("whsec_".length), "base64"))
      .update(`key_1.${String(headers["webhook-timestamp"])}.${payment.body}`)
      .digest("base64");
    expect(body).toBe(payment.body);
    expect(headers).toMatchObject({
      "webhook-id": "key_1",
      "idempotency-key": "key_1",
      "webhook-signature": `v1,${signature}`,
    });
  }
});

describe.each([false, true])("with TLS %s", (tls) => {
  test("a receiver that commits and drops the connection is asked, and has acted once", async () => {
    const receiver = await start({ tls, deduplicates: false, fault: { does: "drop", commits: true } });
    expect(await sendWebhook(receiver, payment, receiver)).toMatchObject({ outcome: "unknown" });
    expect(await lookUpAct(receiver, payment.id, receiver)).toEqual({
      outcome: "found",
      result: { outcome: "done", status: 200, reference: "REF-1" },
    });
    expect(receiver.acts).toHaveLength(1);
  });

  test("one that drops it without acting says so", async () => {
    const receiver = await start({ tls, fault: { does: "drop" } });
    expect(await sendWebhook(receiver, payment, receiver)).toMatchObject({ outcome: "unknown" });
    expect(await lookUpAct(receiver, payment.id, receiver)).toEqual({ outcome: "absent" });
  });
});

test("an untrusted certificate gets nothing", async () => {
  const receiver = await start({ tls: true });
  expect(await sendWebhook(receiver, payment)).toEqual({
    outcome: "unsent",
    reason: expect.stringContaining("certificate"),
  });
  expect(receiver.requests).toEqual([]);
});

test("a bad secret or id is refused before any request", async () => {
  const receiver = await start();
  expect(await sendWebhook({ ...receiver, secret: "" }, payment)).toMatchObject({ outcome: "refused" });
  expect(await sendWebhook(receiver, { ...payment, id: "a\r\nx: y" })).toMatchObject({ outcome: "refused" });
  expect(receiver.requests).toEqual([]);
});

test.each([
  ["done", [200, 201, 202, 204]],
  ["changed", [412]],
  ["refused", [301, 307, 308, 400, 401, 404, 410, 422]],
  ["unsent", [408, 425, 429]],
  ["unknown", [302, 303, 409, 500, 502, 503, 504]],
])("an act is %s after %j", async (outcome, statuses) => {
  const receiver = await start();
  for (const status of statuses) {
    receiver.setFault({ does: status });
    expect(readActResult(await sendWebhook(receiver, payment))).toMatchObject({ outcome, status });
  }
});

test.each([
  [200, '{"reference":77,"resourceVersion":"8"}', { reference: "77", resourceVersion: "8" }],
  [200, '{"reference":9007199254740993,"resourceVersion":8}', { reference: undefined, resourceVersion: "8" }],
  [200, '{"reference":"a\\u0000b"}', { outcome: "done", reference: undefined }],
  [200, "OK", { outcome: "done" }],
  [412, '{"resourceVersion":"9"}', { resourceVersion: "9" }],
  [422, '{"error":"No such payee"}', { reason: "The receiver answered 422 (No such payee)." }],
  [429, "", { retryAfterSeconds: 30 }],
])("reads %i %s", (status, body, expected) => {
  const headers = { "retry-after": "30" };
  expect(readActResult({ outcome: "answered", status, headers, body, complete: true })).toMatchObject(
    expected,
  );
});

test.each([
  { does: 404 },
  { does: 200 },
  { does: 200, headers: { "webhook-id": "another_key" } },
  { does: 401, headers: { "webhook-id": payment.id } },
  { does: 409, headers: { "webhook-id": payment.id } },
  { does: "drop" },
] as const)("a look-up learns nothing from %j", async (fault) => {
  const receiver = await start({ fault: { ...fault, on: "look-up" } });
  expect(await lookUpAct(receiver, payment.id)).toMatchObject({ outcome: "unavailable" });
});

test("a look-up with the wrong secret learns nothing", async () => {
  const receiver = await start();
  expect(await lookUpAct({ ...receiver, secret: newWebhookSecret() }, payment.id)).toMatchObject({
    outcome: "unavailable",
  });
});

test("posts plain JSON behind the same guard", async () => {
  const receiver = await start({ unsigned: true, tls: true });
  expect(await postJson({ url: receiver.url }, { text: "No" }, receiver)).toMatchObject({
    outcome: "refused",
  });
  expect(await postJson(receiver, { text: "A draft is waiting" }, receiver)).toMatchObject({ status: 200 });
  expect(receiver.acts).toEqual([{ id: "", body: { text: "A draft is waiting" } }]);
});
