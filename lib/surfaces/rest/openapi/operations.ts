import { z } from "zod";
import { reservationRequest, reservationView, settlement } from "@/lib/contract/budget";
import { proposal, report } from "@/lib/contract/draft";
import { LIMITS } from "@/lib/contract/limits";
import type { FailureCode } from "@/lib/contract/outcome";
import { runOpening, runStep, runView } from "@/lib/contract/run";
import { reserveSpend } from "@/lib/domain/budgets/reserve-spend";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { draftListQuery } from "@/lib/domain/drafts/list-agent-drafts";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { putResource } from "@/lib/domain/resources/put-resource";
import { draft, draftPage, problemDocument } from "./answer-schemas";
import { INBOUND_OPERATIONS } from "./inbound-operations";

export type Operation = {
  id: string;
  method: "get" | "post" | "put";
  /** Under /api/v1, with `{name}` for each parameter. */
  path: string;
  summary: string;
  description: string;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** A type of body that it takes besides JSON. */
  rawBody?: string;
  status?: number;
  answer: z.ZodType;
  /** JSON by default. */
  answerType?: string;
  /** Besides those that any call can give. */
  failures: FailureCode[];
};

/** Schemas that are described once, under a name. */
export const NAMED_SCHEMAS = { Proposal: proposal, Draft: draft, Problem: problemDocument };

const PROPOSING: FailureCode[] = ["forbidden", "stale", "too_large", "rate_limited"];

export const OPERATIONS: Operation[] = [
  {
    id: "submitDraft",
    method: "post",
    path: "/drafts",
    summary: "Submit a draft",
    description:
      "The Door clears it, holds it for a person or refuses it. A refusal is still a 201: read state.",
    headers: z.object({
      "Idempotency-Key": submitDraft.input.shape.idempotencyKey.describe("The same key gives the same draft"),
    }),
    body: proposal,
    status: 201,
    answer: draft,
    failures: [...PROPOSING, "idempotency_mismatch"],
  },
  {
    id: "checkDraft",
    method: "post",
    path: "/drafts/check",
    summary: "Try a draft",
    description: "What the Door would say now. No draft is made, and nothing is reserved.",
    body: proposal,
    answer: draft.pick({
      state: true,
      stateReason: true,
      verdicts: true,
      scopes: true,
      evidence: true,
      retryAt: true,
    }),
    failures: PROPOSING,
  },
  {
    id: "listDrafts",
    method: "get",
    path: "/drafts",
    summary: "List drafts",
    description: "This agent's drafts, newest first. Follow nextCursor until it is null.",
    query: draftListQuery,
    answer: draftPage,
    failures: [],
  },
  {
    id: "getDraft",
    method: "get",
    path: "/drafts/{id}",
    summary: "Get or wait for a draft",
    description:
      "With wait, it answers once the draft has ended or the agent has something to do, or when time is up.",
    query: z.object({ wait: z.number().min(0).optional().describe(`Seconds, up to ${LIMITS.waitSeconds}`) }),
    answer: draft,
    failures: ["not_found"],
  },
  {
    id: "reviseDraft",
    method: "post",
    path: "/drafts/{id}/revisions",
    summary: "Revise a draft",
    description: "The new revision passes the Door again, and any approval of the last one is void.",
    body: proposal,
    answer: draft,
    failures: [...PROPOSING, "not_found", "wrong_state"],
  },
  {
    id: "cancelDraft",
    method: "post",
    path: "/drafts/{id}/cancel",
    summary: "Cancel a draft",
    description: "Possible until it has been released.",
    body: cancelDraft.input.omit({ draftId: true }),
    answer: draft,
    failures: ["not_found", "wrong_state"],
  },
  {
    id: "claimDraft",
    method: "post",
    path: "/drafts/{id}/claim",
    summary: "Claim a cleared draft",
    description:
      "Uses up the clearance. It succeeds once: act only then, and only on the payload in the answer.",
    body: claimDraft.input.omit({ draftId: true }),
    answer: draft,
    failures: ["not_found", "wrong_state", "stale", "not_yet", "barred"],
  },
  {
    id: "reportDraft",
    method: "post",
    path: "/drafts/{id}/report",
    summary: "Report on a claimed draft",
    description: "Say failed only if it certainly did not happen. With no report the draft becomes unknown.",
    body: report,
    answer: draft,
    failures: ["not_found", "wrong_state"],
  },
  {
    id: "putResource",
    method: "put",
    path: "/resources/{id}",
    summary: "Say that a record has changed",
    description: "Every draft that is bound to another version loses its approvals and is returned.",
    body: putResource.input.omit({ id: true }),
    answer: putResource.input.omit({ current: true }),
    failures: [],
  },
  {
    id: "openRun",
    method: "post",
    path: "/runs",
    summary: "Open a run",
    description:
      "Needed for steps and stopOnDecision; a draft's runId alone needs no opening. Safe to repeat.",
    body: runOpening,
    status: 201,
    answer: runView,
    failures: ["conflict", "rate_limited"],
  },
  {
    id: "getRun",
    method: "get",
    path: "/runs/{id}",
    summary: "Get a run",
    description: "closedAt says whether a person's decision has closed it.",
    answer: runView,
    failures: ["not_found"],
  },
  {
    id: "recordStep",
    method: "post",
    path: "/runs/{id}/steps",
    summary: "Record a step of a run",
    description: "It goes on the Record, and is shown as the agent's own account.",
    body: runStep,
    status: 201,
    answer: runView,
    failures: ["not_found", "too_large", "rate_limited"],
  },
  {
    id: "reserve",
    method: "post",
    path: "/reservations",
    summary: "Reserve money",
    description:
      "For spending outside the model gateway. Spend only after a 201 whose state is open, then settle.",
    headers: z.object({
      "Idempotency-Key": reserveSpend.input.shape.idempotencyKey.describe(
        "The same key gives the same reservation",
      ),
    }),
    body: reservationRequest,
    status: 201,
    answer: reservationView,
    failures: ["over_budget", "wrong_state", "idempotency_mismatch", "rate_limited"],
  },
  {
    id: "getReservation",
    method: "get",
    path: "/reservations/{id}",
    summary: "Get a reservation",
    description: "The model gateway gives each call's id in the header Countersign-Reservation.",
    answer: reservationView,
    failures: ["not_found"],
  },
  {
    id: "settle",
    method: "post",
    path: "/reservations/{id}/settle",
    summary: "Settle a reservation",
    description: "Charges what it cost and frees the rest. Safe to repeat with the same amount.",
    body: settlement,
    answer: reservationView,
    failures: ["not_found", "wrong_state"],
  },
  ...INBOUND_OPERATIONS,
];
