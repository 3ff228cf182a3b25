import { randomBytes } from "node:crypto";
import { newSalt } from "@/lib/proof/salted";

let sequence = 0;

/** An opaque id that sorts by time, so that new rows land together in an index. */
export function newId(prefix: string, now: Date): string {
  sequence = (sequence + 1) % 36 ** 3;
  const order = now.getTime().toString(36).padStart(9, "0") + sequence.toString(36).padStart(3, "0");
  return `${prefix}_${order}${newSalt().slice(0, 14)}`;
}

/** A credential of 256 random bits. Only its hash is ever stored. */
export function newSecret(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}
