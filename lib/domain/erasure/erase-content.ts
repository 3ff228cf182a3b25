// The commit that erases one draft: its payloads, its details, and every column and row that was derived from them.
import { hasEnded } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import type { Draft } from "../drafts/move-draft";
import { openRevision, revisionId } from "../drafts/revision";
import { readEntries } from "../ledger/open-entry";
import { accept, decline } from "../record/decision";
import { entry, remove, update } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { runKey } from "../runs/run";
import { type DetailKey, dropDetails, erasureStep } from "./erasure-step";

const NOTHING = new Uint8Array();

export const eraseContent = defineVerb({
  name: "erase a draft",
  input: erasureStep.extend({ draftId: id }),
  who: ["owner"],
  needsRecentSignIn: true,

  async facts(read, { draftId }) {
    const draft = await read.one("Draft", { id: draftId });
    if (!draft) return undefined;
    const ids = Array.from({ length: draft.revision }, (_, i) =>
      revisionId({ id: draftId, revision: i + 1 }),
    );
    const ofEach = async <T>(find: (id: string) => Promise<readonly T[]>): Promise<T[]> =>
      (await Promise.all(ids.map(find))).flat();
    return {
      draft,
      details: await findDetails(read, draft),
      approvals: await findApprovals(read, draftId),
      precedents: await read.db.precedent.findMany({ where: { draftId } }),
      revisions: await Promise.all(ids.map((one) => existing(read, "Revision", one))),
      attempts: await ofEach((releaseId) => read.all("Attempt", { releaseId })),
      // Those whom a draft reached before it was sent again are filed under that revision.
      traffic: [
        ...(await read.all("Traffic", { draftId })),
        ...(await ofEach((one) => read.all("Traffic", { draftId: one }))),
      ],
      parked: await read.one("Parked", { id: draftId }),
    };
  },

  decide(found, { since }, now) {
    if (!found) return decline("not_found", "There is no such draft.");
    const { draft, details, approvals, precedents, attempts, traffic, parked } = found;
    if (!hasEnded(draft.state) || draft.state === "unknown") return decline("wrong_state", UNSETTLED);
    const revisions = found.revisions.filter(({ context }) => !context.erased);
    const files = {
      attachments: revisions.flatMap(attachmentsOf),
      storedBy: found.revisions.at(-1)!.createdAt,
    };
    if (revisions.length === 0 && details.length === 0) return accept(files);
    const { entries, effects } = dropDetails(details, since, now);
    return accept(files, [
      update("Draft", draft, withoutContent(draft)),
      ...revisions.map((row) =>
        update("Revision", row, { bytes: NOTHING, context: { evidence: [], erased: draft.kind } }),
      ),
      ...approvals
        .filter(({ holds }) => holds.length > 0)
        .map((row) => update("Approval", row, { holds: [] })),
      ...attempts.map((row) => update("Attempt", row, { reason: null })),
      ...traffic.filter(({ party }) => party !== draft.agentId).map((row) => remove("Traffic", row)),
      ...precedents.map((row) => remove("Precedent", row)),
      ...(parked ? [remove("Parked", parked)] : []),
      ...effects,
      entry("erasure.draft", { draft: draft.id, facts: { entries, revision: draft.revision } }),
    ]);
  },
});

const UNSETTLED = "It is being sent, or may have been. Settle what happened to it first, then erase it.";

/** Its own, and its run's: every step if the run has no other draft left, and otherwise those that quote it. */
function findDetails(
  read: Read,
  { id: draftId, agentId, runId, title, recipients }: Draft,
): Promise<DetailKey[]> {
  const quotes = [title, ...recipients]
    .filter(Boolean)
    .map((text) => Buffer.from(JSON.stringify(text).slice(1, -1)).toString("hex"));
  return read.db.$queryRaw<DetailKey[]>`
    SELECT d."entryId", d.position FROM "Entry" e JOIN "Detail" d ON d."entryId" = e.id WHERE e."draftId" = ${draftId}
    UNION
    SELECT d."entryId", d.position FROM "Entry" e JOIN "Detail" d ON d."entryId" = e.id
    WHERE e.type IN ('run.opened', 'run.step') AND leaf_fact(e.leaf, 'run') = ${runId ? runKey(agentId, runId) : ""} AND (
      EXISTS (SELECT FROM unnest(${quotes}::text[]) quote WHERE position(decode(quote, 'hex') IN d.bytes) > 0)
      OR NOT EXISTS (
        SELECT FROM "Draft" other JOIN "Revision" r ON r.id = other.id || '.' || other.revision
        WHERE other."runId" = ${runId} AND other."agentId" = ${agentId} AND other.id <> ${draftId} AND r.bytes <> ''))`;
}

/** By way of their entries, since no index finds a void one. */
async function findApprovals(read: Read, draftId: string): Promise<Row<"Approval">[]> {
  const given = await readEntries(read.db, { draftId, type: "draft.approved" });
  return Promise.all(given.map(({ facts }) => existing(read, "Approval", String(facts.approval))));
}

function attachmentsOf(revision: Row<"Revision">): string[] {
  const { payload } = openRevision(revision);
  return payload.kind === "email" ? (payload.attachments ?? []).map(({ sha256 }) => sha256) : [];
}

/** The idempotency key stays, so that an agent's late retry is refused rather than carried out again. */
function withoutContent({ verdicts, decision, report }: Draft): Partial<Draft> {
  return {
    title: "An erased draft",
    stateReason: "Its content has been erased.",
    requestHash: null,
    recipients: [],
    amount: null,
    currency: null,
    payee: null,
    account: null,
    reference: null,
    resourceId: null,
    verdicts: verdicts.map(({ rule, outcome }) => ({ rule, outcome, reason: "Erased." })),
    holds: [],
    decision: decision && { ...decision, words: "" },
    receipt: null,
    report: report && { outcome: report.outcome },
  };
}
