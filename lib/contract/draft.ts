import { z } from "zod";
import { LIMITS, oversized } from "./limits";
import { jsonObject, type Kind, type Payload, proposedPayload } from "./payload";
import { id, instant, line, prose } from "./text";

export const STATES = [
  "waiting",
  "returned",
  "cleared",
  "sending",
  "done",
  "failed",
  "unknown",
  "refused",
  "rejected",
  "cancelled",
  "expired",
] as const;
export type DraftState = (typeof STATES)[number];

/** Nothing has left yet, so the draft can still be revised or cancelled. */
export function isOpen(state: DraftState): boolean {
  return state === "waiting" || state === "returned" || state === "cleared";
}

/** Nothing more will happen by itself. */
export function hasEnded(state: DraftState): boolean {
  return !isOpen(state) && state !== "sending";
}

/** It has left, may have, or is about to, so it counts toward limits. */
export function isCounted(state: DraftState): boolean {
  return state === "cleared" || state === "sending" || state === "done" || state === "unknown";
}

export type Verdict = {
  rule: string;
  outcome: "pass" | "hold" | "refuse";
  reason: string;
  retryAt?: string;
  /** The rule itself failed, and this is the outcome chosen for that case. */
  broke?: true;
};

const evidenceItem = z.strictObject({
  source: line(200).describe("Where the quote is from. Name an approved source to have it verified"),
  quote: prose(5000).regex(/\S/, "This cannot be blank").describe("The source's exact words"),
  url: z
    .url({ protocol: /^https?$/, error: "Give an http or https address" })
    .max(2000)
    .optional(),
  addedBy: line(200).optional(),
  supports: prose(1000).optional().describe("The words of the draft that it supports"),
});

/** `verified` means that the quote was found in that version of an approved source. */
export type Evidence = z.infer<typeof evidenceItem> & { verified: boolean; sourceVersion?: number };

/** The body of a submission or a revision. */
export const proposal = z.strictObject({
  payload: proposedPayload,
  reason: prose(5000).optional().describe("Why, for whoever approves it"),
  evidence: z
    .array(evidenceItem)
    .refine((items) => items.length <= LIMITS.evidenceItems, oversized("The limit is 100 evidence items"))
    .optional()
    .describe("Quotes that support the draft's figures"),
  resource: z
    .strictObject({ id, version: line(200), current: jsonObject.optional() })
    .optional()
    .describe("The outside record that the act depends on, as the agent read it"),
  runId: id.optional().describe("Groups the drafts of one run"),
  promptVersion: line(200).optional(),
  inReplyTo: id.optional().describe("The inbound message that asked for this"),
  notBefore: instant.optional().describe("It will not leave before this"),
  expiresAt: instant.optional().describe("It will not leave after this"),
  escalate: z.boolean().optional().describe("Ask for a person even where none is needed"),
});
export type Proposal = z.infer<typeof proposal>;

/** What came with a revision's payload. */
export type RevisionContext = Omit<Proposal, "payload" | "evidence"> & {
  evidence: Evidence[];
  /** Its content has been erased, and this was its kind. The payload is then a blank of that kind. */
  erased?: Kind;
};

export const report = z.strictObject({
  outcome: z.enum(["done", "failed"]),
  reference: line(500).optional(),
  reason: prose(5000).optional(),
});

/** What the receiving system returned, as opposed to what an agent reports. */
export type Receipt = {
  at: string;
  /** The credential that was used, by name: never the secret. */
  via: string;
  reply: string;
  /** The whole result of an MCP tool, as JSON. */
  result?: string;
  reference?: string;
  resourceVersion?: string;
  recipients?: { address: string; accepted: boolean; reply?: string }[];
};

export type ConfirmedBy = "receipt" | "agent" | "person" | "outbox";

/** A person's latest decision on a draft, with their words. */
export type PersonDecision = {
  type: "approved" | "rejected" | "returned" | "cancelled";
  by: string;
  words: string;
  at: string;
};

/** A draft as an agent sees it. */
export type DraftView = RevisionContext & {
  id: string;
  url: string;
  state: DraftState;
  /** Why it is in this state, in plain words. */
  stateReason: string;
  /** What the agent should do now, if anything. */
  next: "wait" | "claim" | "report" | "revise" | null;
  revision: number;
  /** A person changed the payload, so it is no longer what the agent sent. */
  edited: boolean;
  payload: Payload;
  salt: string;
  payloadHash: string;
  verdicts: Verdict[];
  scopes: string[];
  carriedOutBy: "countersign" | "agent";
  clearedBy: "person" | "register" | null;
  decision: PersonDecision | null;
  confirmedBy: ConfirmedBy | null;
  receipt: Receipt | null;
  report: z.infer<typeof report> | null;
  createdAt: string;
  expiresAt: string;
  retryAt: string | null;
};

/** What would become of a draft if it were submitted now. */
export type DraftCheck = Pick<
  DraftView,
  "state" | "stateReason" | "verdicts" | "scopes" | "evidence" | "retryAt"
>;
