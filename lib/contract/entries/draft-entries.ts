import { z } from "zod";
import { KINDS } from "../payload";
import { entryType, hash, money, opaqueId, time } from "./entry-type";

const revision = { revision: z.int(), payloadHash: hash };

/** One run of the Door: each rule's outcome under one Register version, and what the draft then needs. */
const door = {
  ...revision,
  register: z.int(),
  rules: z.record(z.string(), z.enum(["pass", "hold", "refuse"])),
  classes: z.array(z.string()),
  scopes: z.array(opaqueId),
  people: z.int(),
};

const proposed = {
  ...door,
  kind: z.enum(KINDS),
  state: z.enum(["waiting", "cleared", "refused"]),
  expiresAt: time,
  requester: opaqueId.optional(),
};

const attempt = { ...revision, attempt: z.int() };

export const DRAFT_ENTRIES = {
  "draft.submitted": entryType("{actor} submitted {draft}", proposed),
  "draft.revised": entryType("{actor} revised {draft}", proposed),
  "draft.approved": entryType("{actor} approved {draft}", {
    ...revision,
    kind: z.enum(KINDS),
    register: z.int(),
    approval: opaqueId,
    /** Each scope it was given under, and who delegated that scope, if anyone. */
    under: z.array(z.object({ scope: opaqueId, via: opaqueId.optional() })),
    /** The 7-day total that bands were measured against. */
    total: money.optional(),
    requester: opaqueId.optional(),
    /** The owner approved what they had asked for or edited themselves. */
    own: z.boolean(),
    expiresAt: time,
    /** It was the last approval needed, so the draft is now cleared. */
    clears: z.boolean(),
    /** A passkey's WebAuthn assertion, in base64url, over the statement that `approvalChallenge` hashes. */
    signed: z
      .object({
        passkey: opaqueId,
        nonce: z.string(),
        authenticatorData: z.base64url(),
        clientDataJSON: z.base64url(),
        signature: z.base64url(),
      })
      .optional(),
  }),
  "draft.approval_voided": entryType("An approval of {draft} no longer holds", {
    approvals: z.array(opaqueId),
  }),
  "draft.undone": entryType("{actor} took back their approval of {draft}", {
    ...revision,
    approval: opaqueId,
  }),
  "draft.rejected": entryType("{actor} rejected {draft}", revision),
  "draft.returned": entryType("{actor} returned {draft} to its agent", revision),
  "draft.cancelled": entryType("{actor} cancelled {draft}", revision),
  "draft.expired": entryType("{draft} expired", revision),
  "draft.held": entryType("The Door checked {draft} again and holds it for a person", door),
  "draft.refused": entryType("The Door checked {draft} again and refused it", door),
  "draft.delayed": entryType("The Door checked {draft} again and it must leave later", {
    ...door,
    retryAt: time,
  }),
  "draft.released": entryType("{draft} passed the Door again and was released to {actor}", {
    ...door,
    /** Empty when the Register let it go without a person. */
    approvals: z.array(opaqueId),
    expiresAt: time,
  }),
  "draft.attempted": entryType("{actor} tried again to send {draft}", attempt),
  "draft.unsent": entryType("{draft} could not be sent and will be tried again", attempt),
  "draft.done": entryType("{draft} was {manner}", {
    ...revision,
    confirmedBy: z.enum(["receipt", "agent", "person", "outbox"]),
  }),
  "draft.failed": entryType("{draft} failed and did not happen", {
    ...revision,
    confirmedBy: z.enum(["receipt", "agent", "person"]).optional(),
  }),
  "draft.unknown": entryType("{draft} may have happened, and is parked for a person", revision),
  "draft.rule_broke": entryType("The rule {rule} broke while checking {draft}", {
    rule: z.string(),
    allowed: z.boolean(),
  }),
};
