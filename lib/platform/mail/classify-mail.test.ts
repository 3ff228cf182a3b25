import { expect, test } from "vitest";
import { classifyMail } from "./classify-mail";
import { readMail } from "./read-mail";

const classify = async (raw: string) => classifyMail(await readMail(raw));
const originalMessageId = "<one@acme.example>";

function report(type: string, fields: string, container = "multipart/report") {
  return (
    `From: system@client.example\nContent-Type: ${container}; boundary=b\n\n--b\n\nSee below.\n` +
    `--b\nContent-Type: message/${type}\n\n${fields}\n` +
    `--b\nContent-Type: text/rfc822-headers\n\nTo: ana@client.example\nMessage-ID:\n ${originalMessageId}\n--b--\n`
  );
}

const recipient = (address: string, action: string, status: string, words = "") =>
  `\nFinal-Recipient: rfc822; ${address}\nAction: ${action}\nStatus: ${status}\nDiagnostic-Code: smtp; ${words}\n`;

test.each([
  ["failed", "5.1.1", "550 Unknown user, says our policy", true],
  ["failed", "5.0.0", "550 No such user <spam@client.example> at 10.5.7.1", true],
  ["failed", "5.0.0", "550 5.7.1 Access denied", false],
  ["failed", "5.0.0", "554 Rejected as spam", false],
  ["failed", "5.2.2", "552 No room", false],
  ["failed", "4.4.7", "Gave up", false],
  ["delayed", "5.1.1", "Still trying", false],
])("%s %s %j is hard: %s", async (action, status, reason, hard) => {
  expect(
    await classify(report("delivery-status", recipient("Ana@client.example", action, status, reason))),
  ).toMatchObject({
    kind: "bounce",
    originalMessageId,
    failures: [{ address: "ana@client.example", hard, delayed: action === "delayed", reason }],
  });
});

test("a report names only those who failed, as we addressed them", async () => {
  const fields =
    recipient("bo@client.example", "delivered", "2.0.0") +
    `${recipient("ana@home.example", "failed", "5.1.1")}Original-Recipient: rfc822;ana@client.example\n`;
  expect(await classify(report("delivery-status", fields))).toMatchObject({
    failures: [{ address: "ana@client.example" }],
  });
});

test("a notice in prose is read per recipient, and not past the quoted original", async () => {
  const notice = [
    "From: Mail System <MAILER-DAEMON>\n\nThese failed:",
    "<ana@client.example>: host said: 550 5.1.1 unknown",
    "  bo@client.example\n    552 5.2.2 mailbox full",
    `----- Original message -----\nMessage-ID: ${originalMessageId}`,
    "cy@client.example\n550 5.1.1",
  ];
  expect(await classify(notice.join("\n\n"))).toMatchObject({
    originalMessageId,
    failures: [
      { address: "ana@client.example", hard: true },
      { address: "bo@client.example", hard: false },
    ],
  });
});

test("an abuse report names who complained of which message", async () => {
  expect(await classify(report("feedback-report", "Feedback-Type: abuse"))).toEqual({
    kind: "abuse-report",
    recipients: ["ana@client.example"],
    originalMessageId,
  });
});

test.each([
  ["auto-reply", report("delivery-status", recipient("bo@client.example", "delivered", "2.0.0"))],
  ["auto-reply", report("disposition-notification", "Final-Recipient: rfc822; bo@client.example")],
  ["auto-reply", report("feedback-report", "Feedback-Type: not-spam")],
  [
    "message",
    report("delivery-status", recipient("bo@client.example", "failed", "5.1.1"), "multipart/mixed"),
  ],
])("a report of no failure, or one that a person attached, is %s (%#)", async (kind, raw) => {
  expect(await classify(raw)).toEqual({ kind });
});

test.each([
  ["Auto-Submitted: auto-replied", "auto-reply"],
  ["Return-Path: <>", "auto-reply"],
  ["X-Autoreply: yes", "auto-reply"],
  ["Subject: Automatic reply: Your quote", "auto-reply"],
  ["Subject: =?utf-8?Q?R=C3=A9ponse_automatique_:_devis?=", "auto-reply"],
  ["Auto-Submitted: no", "message"],
  ["Precedence: list", "message"],
  ["Subject: Out of office cover for June", "message"],
  ["Subject: Fwd: Undeliverable: Your quote", "message"],
  ["From: postmaster@client.example", "message"],
])("%s marks %s", async (header, kind) => {
  expect(await classify(`${header}\n\nbo@client.example\n550 5.1.1 is what I got.`)).toEqual({ kind });
});
