import { proposal } from "@/lib/contract/draft";
import type { Kind } from "@/lib/contract/payload";
import { line } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import type { Draft } from "./move-draft";
import { prepareAndStore } from "./prepare-revision";
import { decideProposal, readProposal } from "./propose";
import { readRevision } from "./revision";

export const submitDraft = defineVerb({
  name: "submit a draft",
  input: proposal.extend({ idempotencyKey: line(255).optional() }),
  who: ["agent"],

  async prepare(app, { idempotencyKey, ...given }, actor) {
    const prepared = await prepareAndStore(app, actor.id, given);
    if (!prepared.ok) return prepared;
    const requestHash = idempotencyKey ? sha256Hex(canonicalJson(given)) : null;
    return {
      ok: true,
      value: { prepared: prepared.value, idempotencyKey: idempotencyKey ?? null, requestHash },
    };
  },

  async facts(read, { prepared, idempotencyKey }, { id: agentId }) {
    const draft = idempotencyKey ? await read.one("Draft", { agentId, idempotencyKey }) : undefined;
    if (draft) return { earlier: { draft, revision: await readRevision(read, draft) } };
    return { proposed: await readProposal(read, prepared) };
  },

  decide({ earlier, proposed }, { prepared, idempotencyKey, requestHash }, now, agent) {
    if (earlier) {
      if (earlier.draft.requestHash === requestHash) return accept(earlier);
      return decline("idempotency_mismatch", "This Idempotency-Key was already used for a different draft.");
    }
    const draft = { ...blankDraft(agent.id, prepared.payload.kind, now), idempotencyKey, requestHash };
    return decideProposal({ draft, approvals: [], traffic: [] }, proposed, now);
  },
});

/** A draft before its first revision. It is stored only once it has one. */
export function blankDraft(agentId: string, kind: Kind, now: Date): Draft {
  return {
    id: newId("drf", now),
    agentId,
    kind,
    state: "returned",
    stateReason: "",
    revision: 0,
    payloadHash: "",
    idempotencyKey: null,
    requestHash: null,
    title: "",
    recipients: [],
    amount: null,
    currency: null,
    payee: null,
    account: null,
    reference: null,
    runId: null,
    resourceId: null,
    requesterId: null,
    editorIds: [],
    registerVersion: 0,
    verdicts: [],
    holds: [],
    classes: [],
    scopes: [],
    people: 1,
    connector: null,
    approvalIds: [],
    clearedBy: null,
    decision: null,
    confirmedBy: null,
    receipt: null,
    report: null,
    createdAt: now,
    movedAt: now,
    decideBy: now,
    expiresAt: now,
    undoUntil: null,
    leaveAt: null,
  };
}
