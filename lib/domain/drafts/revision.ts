import type { Payload } from "@/lib/contract/payload";
import { Reading, readingOf } from "../door/reading";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { ERASED_PAYLOADS } from "./erased-payload";

export function revisionId({ id, revision }: { id: string; revision: number }): string {
  return `${id}.${revision}`;
}

export function readRevision(read: Read, draft: Row<"Draft">): Promise<Row<"Revision">> {
  return existing(read, "Revision", revisionId(draft));
}

export type Opened = { payload: Payload; salt: string; reading: Reading };

type Sealed = Pick<Row<"Revision">, "bytes" | "payloadHash" | "context">;

const decoder = new TextDecoder();
const opened = new WeakMap<Uint8Array, Opened>();

/** Whatever is shown, checked or sent comes from here, and so from the very bytes that were hashed. */
export function openRevision({ bytes, payloadHash, context }: Sealed): Opened {
  if (context.erased) {
    const payload = ERASED_PAYLOADS[context.erased];
    return { payload, salt: "", reading: new Reading({ payload, payloadHash, evidence: [] }) };
  }
  const known = opened.get(bytes);
  if (known) return known;
  const { payload, salt } = JSON.parse(decoder.decode(bytes)) as { payload: Payload; salt: string };
  const reading = readingOf({ payload, payloadHash, evidence: context.evidence }, bytes.length);
  opened.set(bytes, { payload, salt, reading });
  return { payload, salt, reading };
}
