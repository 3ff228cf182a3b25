import { sha256Hex } from "@/lib/proof/digest";

export type Statement = { name: string; text: string };

/** A prepared statement, named after its text. */
export function prepared(text: string): Statement {
  return { name: sha256Hex(text).slice(0, 32), text };
}
