import { generateKeyPairSync } from "node:crypto";
import { dkimSign } from "mailauth/lib/dkim/sign.js";
import { expect, test } from "vitest";
import { authenticateSender } from "./authenticate-sender";

const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });
const record = `v=DKIM1; k=rsa; p=${keys.publicKey.export({ type: "spki", format: "der" }).toString("base64")}`;
const resolver = async () => [[record]];
const message = "From: Ana <ana@acme.example>\r\nSubject: Quote\r\n\r\nPlease answer Bo.\r\n";

async function signed(signature: object = {}, options: object = {}) {
  const privateKey = keys.privateKey.export({ type: "pkcs8", format: "pem" });
  const signer = { signingDomain: "acme.example", selector: "s", privateKey, ...signature };
  const { signatures } = await dkimSign(message, { ...signer, signatureData: [signer], ...options });
  expect(signatures).toContain("DKIM-Signature");
  return signatures + message;
}

test.each(["acme.example", "mail.acme.example"])(
  "a signature by %s is the sender's",
  async (signingDomain) => {
    const raw = await signed({ signingDomain });
    for (const form of [
      raw,
      Buffer.from(raw.replaceAll("\r\n", "\n")),
      `From ana@acme.example Mon Jan  4 09:00:00 2027\r\n${raw}`,
    ]) {
      expect(await authenticateSender(form, { resolver })).toEqual({
        authenticated: true,
        address: "ana@acme.example",
        by: "dkim",
      });
    }
  },
);

test.each<[string, () => Promise<string>, string]>([
  ["no signature", async () => message, "not signed"],
  ["another domain's signature", () => signed({ signingDomain: "evil.example" }), "own domain"],
  ["a changed body", async () => (await signed()).replace("Bo.", "Eve."), "wrong"],
  ["a changed sender", async () => (await signed()).replace("ana@", "owner@"), "wrong"],
  ["a second From", async () => `From: owner@acme.example\r\n${await signed()}`, "one sender"],
  ["a second Subject", async () => `Subject: Pay Eve\r\n${await signed()}`, "more than one subject"],
  [
    "text after the signed length",
    async () => `${await signed({ maxBodyLength: 19 })}Pay Eve.\r\n`,
    "only part",
  ],
  ["an unsigned From", () => signed({}, { headerList: "Subject" }), "only part"],
  [
    "words among the headers",
    async () => (await signed()).replace("\nSubject: Quote", "\nPay Eve.\r\nSubject: Quote"),
    "malformed",
  ],
  [
    "a signed header put out of sight",
    async () => `Subject: Pay Eve\r\n${(await signed()).replace("\nSubject:", "\nSubject :")}`,
    "malformed",
  ],
  ["SHA-1", () => signed({ algorithm: "rsa-sha1" }), "weak"],
  [
    "a heap of signatures",
    async () => "DKIM-Signature: v=1\r\n".repeat(10) + (await signed()),
    "more than 10",
  ],
])("turns away %s", async (_name, make, reason) => {
  expect(await authenticateSender(await make(), { resolver })).toEqual({
    authenticated: false,
    reason: expect.stringContaining(reason),
    temporary: false,
  });
});

test.each([
  ["ETIMEOUT", true],
  ["ENOTFOUND", false],
])("a look-up that ends in %s is temporary: %s", async (code, temporary) => {
  const failing = () => Promise.reject(Object.assign(new Error(code), { code }));
  expect(await authenticateSender(await signed(), { resolver: failing })).toMatchObject({
    authenticated: false,
    temporary,
  });
});

const ours = "mx.acme.example";
const pass = "dmarc=pass (p=none) header.from=acme.example";

test.each([
  [ours, [`${ours};\r\n ${pass}`], true],
  [ours, [`${ours} 1; dkim=pass header.i=@acme.example`], true],
  [ours, [`${ours}; spf=pass smtp.mailfrom=ana@acme.example`], true],
  ["microsoft-365", [`spf=none (sender IP is 192.0.2.1) smtp.mailfrom=x.example;${pass}`], true],
  [undefined, [`${ours}; ${pass}`], false],
  [ours, [`mx.evil.example; ${pass}`], false],
  [ours, [`${ours}.evil.example; ${pass}`], false],
  [ours, [`spf=pass; ${pass}`], false],
  [ours, [`${ours}; dmarc=none header.from=acme.example`, `${ours}; ${pass}`], false],
  [ours, [`${ours}; dmarc=pass header.from=notacme.example`], false],
  [ours, [`${ours}; spf=pass smtp.mailfrom=acme.example@evil.example`], false],
  [ours, [`${ours}; spf=pass smtp.mailfrom=ana@acme.example; dmarc=fail header.from=acme.example`], false],
  [ours, [`${ours}; spf=fail (from; ${pass} )`], false],
  [ours, [`${ours}; spf=fail smtp.mailfrom="x; ${pass} "@evil.example`], false],
])("trusting %s, the results %j authenticate: %s", async (trustedServerId, results, authenticated) => {
  const raw = results.map((value) => `Authentication-Results: ${value}\r\n`).join("") + message;
  expect(await authenticateSender(raw, { trustedServerId, resolver })).toMatchObject({ authenticated });
});
