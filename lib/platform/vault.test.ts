import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OperatorError } from "./operator-error";
import { seal, unseal } from "./vault";

const newKey = () => ({ encryptionKey: randomBytes(32).toString("base64") });
const key = newKey();

test("any text comes back as it went in, and never seals the same way twice", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(unseal(key, seal(key, text))).toBe(text);
      expect(seal(key, text)).not.toBe(seal(key, text));
    }),
    { seed: 1 },
  );
});

test("another key, another version, any changed byte and any cut are refused", () => {
  const sealed = seal(key, "smtp://user:hunter2@mail.example");
  const bytes = Buffer.from(sealed.slice(3), "base64url");
  expect(bytes.includes("hunter2")).toBe(false);
  expect(() => unseal(newKey(), sealed)).toThrow(/another secrets\.json/);
  expect(() => unseal(key, sealed.replace("v1.", "v2."))).toThrow(/cannot read/);
  for (const [index, byte] of bytes.entries()) {
    const changed = Buffer.from(bytes).fill(byte ^ 1, index, index + 1);
    expect(() => unseal(key, `v1.${changed.toString("base64url")}`)).toThrow(OperatorError);
    expect(() => unseal(key, `v1.${bytes.subarray(0, index).toString("base64url")}`)).toThrow(OperatorError);
  }
});
