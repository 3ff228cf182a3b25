import { timingSafeEqual } from "node:crypto";
import { sha256Hex } from "@/lib/proof/digest";

/** Takes as long wherever the two differ, whatever their lengths. */
export function isSameSecret(given: string, wanted: string): boolean {
  return timingSafeEqual(Buffer.from(sha256Hex(given)), Buffer.from(sha256Hex(wanted)));
}
