import type { InboundAttachment, Medium } from "@/lib/contract/inbound";
import type { FailedRecipient } from "@/lib/platform/mail/read-failures";
import { sha256Hex } from "@/lib/proof/digest";

export type Content = {
  subject: string | null;
  text: string;
  attachments: InboundAttachment[];
  thread: string[];
};

/** Something that came in, read and authenticated but not yet judged. */
export type Arrival = {
  medium: Medium;
  /** As claimed, and in the Directory's form where it has one. */
  from: string;
  /** Why `from` cannot be believed. Absent only when it can. */
  doubt?: string;
  /** The same for a redelivery. Absent where nothing tells one from a second message. */
  fingerprint?: string;
  /** The Message-IDs that it says it answers or reports on. */
  refersTo: string[];
} & (
  | { kind: "message"; optOut: boolean; to: { agentId: string; blindCopy: boolean }[]; content: Content }
  | { kind: "automatic"; optOut: boolean }
  | { kind: "bounce"; failures: FailedRecipient[] }
  | { kind: "complaint"; recipients: string[] }
  | { kind: "unreadable"; reason: string }
);

export function fingerprintOf(...parts: unknown[]): string {
  return sha256Hex(JSON.stringify(parts));
}
