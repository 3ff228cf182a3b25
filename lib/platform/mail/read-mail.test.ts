import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleMail } from "@/test/smtp-sample";
import { composeMail } from "./compose-mail";
import { readMail } from "./read-mail";
import { splitMbox } from "./split-mbox";

test("reads every part of a message", async () => {
  const attachments = [
    { name: "Prüfung.bin", type: "application/pdf", content: new Uint8Array([0, 13, 255]) },
  ];
  const thread = {
    inReplyTo: "<b@client.example>",
    references: ["<a@client.example>", "<b@client.example>"],
  };
  const raw = await composeMail({
    ...sampleMail,
    ...thread,
    subject: "Grüße",
    cc: ["Bo@Client.example"],
    attachments,
  });
  expect(
    await readMail(Buffer.concat([Buffer.from("Delivered-To: agent@acme.example\r\n"), raw])),
  ).toMatchObject({
    ...thread,
    from: sampleMail.from,
    to: [{ name: "", address: "ana@client.example" }],
    cc: [{ name: "", address: "bo@client.example" }],
    deliveredTo: ["agent@acme.example"],
    subject: "Grüße",
    text: expect.stringContaining(sampleMail.text),
    messageId: sampleMail.messageId,
    attachments,
  });
});

test("makes text from HTML, with its links and without its code", async () => {
  const { text } = await readMail(
    "Content-Type: text/html; charset=utf-8\n\n<style>p{color:red}</style><p>Tür &amp; Tor</p>" +
      '<p>See <a href="https://client.example/q">this</a></p><script>run()</script>',
  );
  expect(text).toMatch(/^Tür & Tor\n+See .*this/);
  expect(text).toContain("https://client.example/q");
  expect(text).not.toMatch(/color|run|</);
});

test("keeps an enclosed message whole, apart from the sender's own words", async () => {
  const mail = await readMail(
    "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nCan you answer?\n--b\nContent-Type: message/rfc822\n\n" +
      "From: bo@client.example\n\nWhat does it cost?\n--b--\n",
  );
  expect(mail.text.trim()).toBe("Can you answer?");
  expect((await readMail(mail.attachments[0]!.content)).text).toContain("What does it cost?");
});

test.each([
  ["Ana <ANA@acme.example>", "ana@acme.example"],
  ['"Silva, Ana" <ana@acme.example>', "ana@acme.example"],
  ["ana@acme.example (Ana (sales))", "ana@acme.example"],
  ["ana@acme.example <ana@acme.example>", "ana@acme.example"],
  ['"ana@acme.example" <eve@evil.example>', "eve@evil.example"],
  ["\u212Aim@acme.example", "\u212Aim@acme.example"],
  ["ana@acme.example, eve@evil.example", undefined],
  ["<ana@acme.example> <eve@evil.example>", undefined],
  ["ana@acme.example eve@evil.example", undefined],
  ["Team: ana@acme.example, eve@evil.example;", undefined],
  ["ana@acme.example\nFrom: eve@evil.example", undefined],
  ["ana@acme.example\nFROM : eve@evil.example", undefined],
  ["ana@acme.example (eve@evil.example", undefined],
  ['"ana@acme.example"', undefined],
  [`=?utf-8?B?${btoa("Ana <ana@acme.example>")}?=`, undefined],
  ["", undefined],
])("From: %j is from %s", async (from, address) => {
  expect((await readMail(`From: ${from}\n\nHello`)).from?.address).toBe(address);
});

test("refuses headers past the limit", async () => {
  await expect(readMail(`${"X-Pad: padding\n".repeat(30_000)}\nHello`)).rejects.toThrow(/header/i);
});

test("an mbox gives back the bytes that went in", () => {
  const line = fc.constantFrom(
    "",
    "From here on",
    "From a@b Mon Jan  4 09:00:00 2027",
    ">From me",
    "\xff\xa0",
    "text",
  );
  fc.assert(
    fc.property(fc.array(fc.array(line)), fc.constantFrom("\n", "\r\n"), (bodies, end) => {
      const messages = bodies.map((body) => ["Subject: x", "", ...body, ""].join(end));
      const mbox = messages
        .map(
          (message) => `From a@b Mon Jan  4 09:00:00 2027${end}${message.replace(/^>*From /gm, ">$&")}${end}`,
        )
        .join("");
      expect(splitMbox(Buffer.from(mbox, "latin1")).map((each) => each.toString("latin1"))).toEqual(messages);
    }),
    { seed: 9 },
  );
});

test("a bare message is an mbox of one", () => {
  const message = Buffer.from("From: ana@acme.example\n\n>From me\n");
  expect(splitMbox(message)).toEqual([message]);
});
