import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lookUpAct } from "@/lib/platform/webhook/look-up-act";
import { readActResult } from "@/lib/platform/webhook/read-act-result";
import { newWebhookSecret, sendWebhook, type SignedEndpoint } from "@/lib/platform/webhook/send-webhook";

const secret = newWebhookSecret();

function newBooks() {
  const folder = mkdtempSync(join(tmpdir(), "countersign-receiver-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "books.jsonl");
}

async function start(books: string) {
  const child = spawn(process.execPath, ["--import", "tsx", join(import.meta.dirname, "serve.ts")], {
    env: { ...process.env, WEBHOOK_SECRET: secret, BOOKS: books, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }
  onTestFinished(kill);
  const url = /http:\S+/.exec(String(await once(child.stdout, "data")))![0];
  return { url, secret, allowPrivate: true, kill };
}

async function send(to: SignedEndpoint, id: string, type: string, version?: string) {
  const data = { payload: { kind: type }, resource: version && { id: "supplier/17", version } };
  return readActResult(await sendWebhook(to, { id, body: JSON.stringify({ type, data }) }));
}

test("pays once per key, at the same moment and after a crash", async () => {
  const books = newBooks();
  const first = await start(books);
  const paid = { outcome: "done", status: 200, reference: "REF-1" };
  expect(await lookUpAct(first, "key_1")).toEqual({ outcome: "absent" });
  const results = await Promise.all(Array.from({ length: 10 }, () => send(first, "key_1", "payment")));
  expect(results).toEqual(Array.from({ length: 10 }, () => paid));

  await first.kill();
  appendFileSync(books, '{"key":"key_2","act":{"ty');
  const second = await start(books);
  expect(await lookUpAct(second, "key_1")).toEqual({ outcome: "found", result: paid });
  expect(await send(second, "key_1", "payment")).toEqual(paid);
  expect(await send(second, "key_2", "payment")).toMatchObject({ reference: "REF-2" });
  const lines = readFileSync(books, "utf8").trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).key)).toEqual(["key_1", "key_2"]);
});

test("turns away a wrong signature, a stranger's event and a payment on a changed record", async () => {
  const receiver = await start(newBooks());
  const forger = { ...receiver, secret: newWebhookSecret() };
  expect(await send(forger, "key_1", "payment")).toMatchObject({ outcome: "refused", status: 401 });
  expect(await send(receiver, "key_1", "other")).toMatchObject({ outcome: "refused", status: 400 });
  expect(await lookUpAct(receiver, "key_1")).toEqual({ outcome: "absent" });

  expect(await send(receiver, "key_2", "tool", "4")).toMatchObject({ resourceVersion: "after-REF-1" });
  const changed = { outcome: "changed", resourceVersion: "after-REF-1" };
  expect(await send(receiver, "key_3", "payment", "4")).toMatchObject(changed);
  expect(await lookUpAct(receiver, "key_3")).toMatchObject({ outcome: "found", result: changed });
  expect(await lookUpAct(forger, "key_3")).toMatchObject({ outcome: "unavailable" });
  expect(await send(receiver, "key_4", "payment", "after-REF-1")).toMatchObject({ outcome: "done" });
});

test("answers the owner's test without acting on it", async () => {
  const receiver = await start(newBooks());
  expect(await send(receiver, "test_1", "test")).toEqual({ outcome: "done", status: 200 });
  expect(await lookUpAct(receiver, "test_1")).toEqual({ outcome: "absent" });
});
