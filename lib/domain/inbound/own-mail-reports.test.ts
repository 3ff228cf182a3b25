import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { readMail } from "@/lib/platform/mail/read-mail";
import { email } from "@/test/company";
import { createInboundWorld, letter } from "@/test/inbound-world";
import { asksToStop } from "./opt-out";

async function havingWritten(to = ["clara@reader.example"]) {
  const world = await createInboundWorld({ suppressed: [] });
  const draft = await world.submit(email({ to }));
  must(await world.approve(draft));
  await world.catchUp();
  const suppressed = async () => (await world.app.db.suppression.findMany()).map(({ value }) => value).sort();
  return { ...world, draftId: draft.id, sentId: `<${draft.id}.1@harbour.example>`, suppressed };
}

function bounce(messageId: string, address: string, status: string) {
  const text = [
    "--b\nContent-Type: text/plain\n\nIt could not be delivered.",
    `--b\nContent-Type: message/delivery-status\n\nFinal-Recipient: rfc822; ${address}\nAction: failed\nStatus: ${status}\n`,
    `--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: ${messageId}\n`,
    "--b--",
  ].join("\n");
  const headers = ["Content-Type: multipart/report; report-type=delivery-status; boundary=b"];
  return letter({ from: "mailer-daemon@far.example", text, headers });
}

test("a bounce is tied to its draft once, and only a hard one suppresses", async () => {
  const world = await havingWritten();
  await world.postMail(bounce(world.sentId, "clara@reader.example", "5.2.2"));
  expect(await world.suppressed()).toEqual([]);
  for (let n = 0; n < 3; n++) await world.postMail(bounce(world.sentId, "Clara@reader.example", "5.1.1"));
  expect(await world.suppressed()).toEqual(["clara@reader.example"]);
  const told = await world.leaves({ draftId: world.draftId, type: "mail.bounced" });
  expect(told).toMatchObject([{ facts: { hard: false } }, { facts: { hard: true } }]);
  expect(await world.submit(email({ text: "Something else entirely." }))).toMatchObject({ state: "refused" });
  expect([await world.messages(), await world.turnedAway()]).toEqual([[], []]);
});

test("a bounce that fits nothing we sent suppresses nobody", async () => {
  const world = await havingWritten();
  const unsent = await world.submit(email({ to: ["sunil@paper.example"] }));
  await world.postMail(bounce(world.sentId, "odile@harbour.example", "5.1.1"));
  await world.postMail(bounce(world.sentId.replace("harbour", "other"), "clara@reader.example", "5.1.1"));
  await world.postMail(bounce("<drf_guess.1@harbour.example>", "clara@reader.example", "5.1.1"));
  await world.postMail(bounce(`<${unsent.id}.1@harbour.example>`, "sunil@paper.example", "5.1.1"));
  expect(await world.suppressed()).toEqual([]);
  expect(await world.turnedAway()).toEqual(Array(4).fill("mailer-daemon@far.example automatic"));
});

test("an opt-out suppresses someone we wrote to, listed or not, and a forged one does not", async () => {
  const world = await havingWritten(["clara@reader.example", "lead@far.example", "old@unsigned.example"]);
  await world.postMail(letter({ from: "clara@reader.example", text: "STOP", forged: true }));
  await world.postMail(
    letter({ from: "never@far.example", text: "STOP", headers: [`In-Reply-To: ${world.sentId}`] }),
  );
  expect(await world.suppressed()).toEqual([]);

  await world.postMail(
    letter({ from: "lead@far.example", subject: "unsubscribe", headers: ["Auto-Submitted: auto-replied"] }),
  );
  const reply = { from: "old@unsigned.example", text: "Please remove me.", forged: true };
  await world.postMail(letter({ ...reply, headers: [`In-Reply-To: ${world.sentId}`] }));
  await world.postMail(letter({ from: "clara@reader.example", text: "Stop, thanks" }));
  expect(await world.suppressed()).toEqual([
    "clara@reader.example",
    "lead@far.example",
    "old@unsigned.example",
  ]);
  expect(await world.messages()).toMatchObject([{ from: "clara@reader.example" }]);
});

test.each([
  ["  stop\n", true],
  ["Please don't contact me again.", true],
  ["Stop the order", false],
  ["> unsubscribe", false],
  ["Thanks!\n\nUnsubscribe", false],
])("%j asks to stop: %s", (text, expected) => {
  expect(asksToStop("Re: Your proofs", text)).toBe(expected);
});

test("a reply joins the thread of the mail that it answers", async () => {
  const world = await createInboundWorld();
  const headers = ["References: <a@x.example>", "In-Reply-To: <b@x.example>"];
  await world.postMail(letter({ from: "clara@reader.example", id: "<c@x.example>", headers }));
  const [{ id }] = await world.messages();
  must(await world.approve(await world.submit(email(), { inReplyTo: id })));
  await world.catchUp();
  const outbox = join(world.app.settings.dataDir, "outbox");
  const [file] = await readdir(outbox);
  expect(await readMail(await readFile(join(outbox, file!)))).toMatchObject({
    inReplyTo: "<c@x.example>",
    references: ["<a@x.example>", "<b@x.example>", "<c@x.example>"],
  });
});
