import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { newSalt, sealDetail, sealPayload } from "./salted";

const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

test("salts are 128 bits and never repeat, across refills of the pool", () => {
  const salts = Array.from({ length: 2000 }, newSalt);
  expect(salts.filter((salt) => !/^[0-9a-f]{32}$/.test(salt))).toEqual([]);
  expect(new Set(salts).size).toBe(salts.length);
});

test("a payload is hashed as canonical JSON with its salt", () => {
  const { salt, bytes, hash } = sealPayload({ to: "zoë@example.test", cc: undefined, amount: 1.5 });
  expect(bytes.toString()).toBe(`{"payload":{"amount":1.5,"to":"zoë@example.test"},"salt":"${salt}"}`);
  expect(hash).toBe(sha256(bytes));
});

test("a detail carries its own salt, so equal details have different hashes", () => {
  const { bytes, hash } = sealDetail({ name: "Ann" });
  expect(bytes.toString()).toMatch(/^\{"data":\{"name":"Ann"\},"salt":"[0-9a-f]{32}"\}$/);
  expect(hash).toBe(sha256(bytes));
  expect(sealDetail({ name: "Ann" }).hash).not.toBe(hash);
});
