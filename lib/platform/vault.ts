import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { sha256Hex } from "@/lib/proof/digest";
import { OperatorError } from "./operator-error";
import type { Secrets } from "./secrets";

const PREFIX = "v1.";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

type VaultKey = Pick<Secrets, "encryptionKey" | "formerEncryptionKey">;

/** Tells one key from another without revealing it. */
export function fingerprint(key: string): string {
  return sha256Hex(`countersign encryption key ${key}`).slice(0, 16);
}

/** Encrypts a credential for the database: `v1.`, then nonce, tag and ciphertext in base64url. */
export function seal({ encryptionKey }: VaultKey, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(encryptionKey, "base64"), nonce);
  const ciphertext = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return PREFIX + Buffer.concat([nonce, cipher.getAuthTag(), ciphertext]).toString("base64url");
}

export function unseal({ encryptionKey, formerEncryptionKey }: VaultKey, sealed: string): string {
  if (!sealed.startsWith(PREFIX)) {
    throw new OperatorError(
      "A stored credential is in a form that this release cannot read. Enter it again.",
    );
  }
  const bytes = Buffer.from(sealed.slice(PREFIX.length), "base64url");
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, Buffer.from(encryptionKey, "base64"), nonce, {
      authTagLength: TAG_BYTES,
    }).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch (cause) {
    if (formerEncryptionKey) return unseal({ encryptionKey: formerEncryptionKey }, sealed);
    throw new OperatorError(
      "A stored credential was altered, or sealed with another secrets.json. Restore that file, or enter it again.",
      { cause },
    );
  }
}

/** Nothing, where `unseal` would throw. */
export function tryUnseal(key: VaultKey, sealed: string): string | undefined {
  try {
    return unseal(key, sealed);
  } catch {
    return undefined;
  }
}
