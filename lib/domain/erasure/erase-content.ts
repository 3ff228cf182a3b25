// The commit that erases one draft: its payloads, its details, and every column and row that was derived from them.
import { hasEnded } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import type { Draft } from "../drafts/move-draft";
import { openRevision, readRevision, revisionId } from "../drafts/revision";
import { readEntries } from "../ledger/open-entry";
import { accept, decline } from "../record/decision";
import { type Effect, entry, remove, update } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { runKey } from "../runs/run";
import { erasePurposes, eraseRunId, readRunRows } from "./erase-run";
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
    const run = await findRunCopies(read, draft);
    const own = await read.db.detail.findMany({
      select: { entryId: true, position: true },
      where: { entry: { draftId } },
    });
    return {
      draft,
      details: [...own, ...run.details],
      inRun: run.effects,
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
      ...found.inRun,
      ...effects,
      entry("erasure.draft", { draft: draft.id, facts: { entries, revision: draft.revision } }),
    ]);
  },
});

const UNSETTLED = "It is being sent, or may have been. Settle what happened to it first, then erase it.";

type RunCopies = { details: DetailKey[]; effects: Effect[] };

/** All that its run says, if the run has no other draft left, and otherwise whatever quotes this one. */
async function findRunCopies(read: Read, draft: Draft): Promise<RunCopies> {
  const { id: draftId, agentId, runId } = draft;
  if (!runId) return { details: [], effects: [] };
  const others = await read.db.$queryRaw<unknown[]>`
    SELECT 1 AS found FROM "Draft" other JOIN "Revision" r ON r.id = other.id || '.' || other.revision
    WHERE other."runId" = ${runId} AND other."agentId" = ${agentId} AND other.id <> ${draftId} AND r.bytes <> ''
    LIMIT 1`;
  const isLast = others.length === 0;
  const tool = toolNameOf(await readRevision(read, draft));
  const quotes = [draft.title, tool, ...draft.recipients].filter(Boolean);
  const inJson = quotes.map((text) => Buffer.from(JSON.stringify(text).slice(1, -1)).toString("hex"));
  const key = runKey(agentId, runId);
  const details = await read.db.$queryRaw<DetailKey[]>`
    SELECT d."entryId", d.position FROM "Detail" d WHERE d."entryId" IN (
      SELECT id FROM "Entry" WHERE type IN ('run.opened', 'run.step') AND leaf_fact(leaf, 'run') = ${key}
      UNION ALL
      SELECT id FROM "Entry"
      WHERE type IN ('spend.reserved', 'spend.settled', 'spend.refused') AND leaf_fact(leaf, 'run') = ${key}
    ) AND (${isLast} OR EXISTS (
      SELECT FROM unnest(${inJson}::text[]) quote WHERE position(decode(quote, 'hex') IN d.bytes) > 0))`;
  if (isLast) {
    const rows = await readRunRows(read, { agentId, runId });
    return { details, effects: [...eraseRunId(rows), ...erasePurposes(rows.spends)] };
  }
  const spends = await read.all("Spend", { agentId, runId });
  const quoting = spends.filter(({ purpose }) => quotes.some((quote) => purpose.includes(quote)));
  return { details, effects: erasePurposes(quoting) };
}

/** By way of their entries, since no index finds a void one. */
async function findApprovals(read: Read, draftId: string): Promise<Row<"Approval">[]> {
  const given = await readEntries(read.db, { draftId, type: "draft.approved" });
  return Promise.all(given.map(({ facts }) => existing(read, "Approval", String(facts.approval))));
}

function toolNameOf(revision: Row<"Revision">): string {
  const { payload } = openRevision(revision);
  return payload.kind === "tool" && !revision.context.erased ? payload.name : "";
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
