import fc from "fast-check";
import PostalMime from "postal-mime";
import { afterAll, expect, test } from "vitest";
import { sampleMail as mail } from "@/test/smtp-sample";
import { startSmtpServer } from "@/test/smtp-server";
import { composeMail } from "./compose-mail";
import { sendMail } from "./send-mail";

const server = await startSmtpServer();
afterAll(server.close);

const awkward = fc.constantFrom(
  "\r\nBcc: eve@evil.example\r\n",
  "\n.\n",
  "\r.\r",
  "\n..two\n",
  "=?UTF-8?B?UGF5IEV2ZQ==?=",
  '" <eve@evil.example>, "',
  "x".repeat(1200),
  " \t ",
  "\\",
  "=20",
  "Grüße 你好 🧾",
);
const text = fc.array(fc.oneof(awkward, fc.string()), { maxLength: 5 }).map((parts) => parts.join(""));
const words = (name = "") => name.split(/\s+/);
const lines = (body = "") => body.replace(/\r\n?/g, "\n").replace(/\n+$/, "");

test("the receiver gets the content that was given, and no header or recipient more", async () => {
  const file = fc.record({
    name: text.map((name) => `a${name}.txt`),
    type: fc.constantFrom(
      "text/plain",
      "application/pdf",
      "message/rfc822",
      "multipart/mixed",
      "a/b\r\nX: y",
    ),
    content: fc.uint8Array(),
  });
  const content = fc.record({ subject: text, text, attachments: fc.array(file, { maxLength: 2 }) });
  await fc.assert(
    fc.asyncProperty(content, text, async (given, inner) => {
      const from = { name: `A${inner}z`, address: mail.from.address };
      expect(await sendMail(server.url, { ...mail, ...given, from })).toMatchObject({ outcome: "sent" });
      const got = server.received.pop()!;
      expect(got.envelope.to).toEqual(mail.to);
      // The parser tidies white space in names, and shows a line break in a header as a space.
      expect({ ...got.from, name: words(got.from?.name) }).toEqual({ ...from, name: words(from.name) });
      expect(got.subject ?? "").toBe(given.subject.replace(/[\r\n]+/g, " "));
      expect(lines(got.text)).toBe(lines(given.text));
      expect(
        got.attachments.map(({ filename, content }) => [
          words(filename ?? ""),
          new Uint8Array(content as ArrayBuffer),
        ]),
      ).toEqual(given.attachments.map(({ name, content }) => [words(name), content]));
      expect(
        got.headers
          .map(({ key }) => key)
          .filter((key) => !key.startsWith("content-"))
          .sort(),
      ).toEqual(["date", "from", "message-id", "mime-version", "subject", "to"]);
      expect(
        got.raw
          .toString("latin1")
          .split("\r\n")
          .filter((line) => !/^[\t -~]{0,998}$/.test(line)),
      ).toEqual([]);
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("carries HTML, threading and the mark of an automatic notice", async () => {
  const got = await PostalMime.parse(
    await composeMail({
      ...mail,
      messageId: "two@acme.example",
      html: "<p>Here it is.</p>",
      inReplyTo: "<b@client.example>",
      references: ["a@client.example", "<bad>\r\nBcc: eve@evil.example", "<b@client.example>"],
      automatic: true,
    }),
  );
  expect(got).toMatchObject({
    messageId: "<two@acme.example>",
    inReplyTo: "<b@client.example>",
    references: "<a@client.example> <b@client.example>",
    html: expect.stringContaining("<p>Here it is.</p>"),
  });
  expect(got.headers).toContainEqual(
    expect.objectContaining({ key: "auto-submitted", value: "auto-generated" }),
  );
});

test("refuses a Message-ID that would add a header", async () => {
  await expect(composeMail({ ...mail, messageId: "<a@b>\r\nBcc: eve@evil.example" })).rejects.toThrow(
    "Message-ID",
  );
});
