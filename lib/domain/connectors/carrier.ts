import type { Receipt } from "@/lib/contract/draft";
import { SECOND } from "@/lib/contract/duration";
import type { Payload } from "@/lib/contract/payload";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";

export type Connector = Row<"Connector">;

/** One act, as it is handed to a connector. */
export type Consignment = {
  /** The idempotency key: the revision's id, and so the same on every attempt. */
  key: string;
  revision: Row<"Revision">;
  payload: Payload;
  connectorName: string;
  /** As it stood in the commit that recorded the attempt. Mail can go without one. */
  connector: Connector | undefined;
  /** The exchange must be over, and its connection closed, within this many milliseconds. */
  timeoutMs: number;
};

/**
 * What one attempt did. `unsent`, `refused` and `changed` are certain that it did nothing, and only after
 * `unsent` can trying again help.
 */
export type Delivery = { reason: string } & (
  | { outcome: "sent" | "outbox"; receipt: Receipt }
  | { outcome: "unsent"; retryAfterSeconds?: number }
  /** `fault` is set where the cause is not this act: the settings are wrong, or the receiver is gone for good. */
  | { outcome: "refused"; fault?: "settings" | "gone" }
  /** The record behind the draft is no longer at the version that was approved. */
  | { outcome: "changed"; resourceVersion?: string }
  | { outcome: "unknown" }
);

/** What a receiver says of a key whose answer was lost. */
export type LookUp =
  | { outcome: "found"; delivery: Delivery }
  | { outcome: "absent" }
  | { outcome: "unavailable"; reason: string };

export type TestResult = { passed: boolean; reason: string };

/** How one kind of connector is spoken to. */
export type Carrier = {
  deliver(app: Installation, connector: Connector, consignment: Consignment): Promise<Delivery>;
  /** Used only for a connector that has a look-up address. */
  lookUp?(app: Installation, connector: Connector, consignment: Consignment): Promise<LookUp>;
  /** Proves the address and the credentials, and causes no act. */
  test(app: Installation, connector: Connector): Promise<TestResult>;
};

const ANSWER_TIME = 30 * SECOND;
const MAIL_TIME = 45 * SECOND;
const SLOWEST_BYTES_PER_MS = 200;

/** How long an exchange may take. It is short because, after a crash, its lease must run out first. */
export function timeLimit(payload: Payload): number {
  if (payload.kind !== "email") return ANSWER_TIME;
  const bytes = (payload.attachments ?? []).reduce((sum, { size }) => sum + size, 0);
  return MAIL_TIME + Math.ceil(bytes / SLOWEST_BYTES_PER_MS);
}
