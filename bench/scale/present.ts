// What the screens need beside a history: a long backlog, and enough of everything else to fill each page.
import { must } from "@/lib/contract/outcome";
import type { ProposedPayload } from "@/lib/contract/payload";
import { reserveSpend } from "@/lib/domain/budgets/reserve-spend";
import type { Actor } from "@/lib/domain/directory/caller";
import { createPerson } from "@/lib/domain/directory/create-person";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import type { Installation } from "@/lib/domain/installation";
import { indexBatch } from "@/lib/domain/ledger/search/follow-record";
import { perform } from "@/lib/domain/record/perform";
import { addSuppressions } from "@/lib/domain/register/add-suppressions";
import { openRun } from "@/lib/domain/runs/open-run";
import { recordStep } from "@/lib/domain/runs/record-step";
import { email, payment, tool } from "@/test/company";
import { personAt, READERS } from "./history";

export const WAITING = 10_000;
export const RUN = "reprint-0";
const AT_ONCE = 100;

async function times(count: number, work: (n: number) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < count; from += AT_ONCE)
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - from) }, (_, i) => work(from + i)));
}

/** Six in ten are e-mails, two are payments to the history's payees, and two are tool calls that fall to the owner. */
export function waitingPayload(n: number): ProposedPayload {
  if (n % 10 < 6) return email({ to: READERS[n % READERS.length]!.identities, subject: `Proofs ${n}` });
  if (n % 10 >= 8) return tool("publish_notice", { n });
  const mill = Math.floor(n / 5) % 5000;
  const amount = String(100 + ((n * 37) % 6000));
  return payment({ payee: `Mill ${mill}`, account: `A${mill}`, amount, reference: `W${n}` });
}

/** Adds drafts until `WAITING` wait. Returns how many it added. */
export async function fillInbox(app: Installation, agent: Actor): Promise<number> {
  await expireOverdue(app);
  const made = await app.db.draft.count();
  const missing = WAITING - (await app.db.draft.count({ where: { state: "waiting" } }));
  await times(missing, async (n) =>
    must(await perform(app, submitDraft, agent, { payload: waitingPayload(made + n) })),
  );
  return missing;
}

/** 200 more directors, 10,000 suppressed addresses, runs that spent money, refusals and failed acts. */
async function furnish(app: Installation, agent: Actor): Promise<void> {
  const owner = await personAt(app, "odile@harbour.example");
  await times(200, async (n) => {
    const scopes = [{ scope: "spend", upTo: String(100 + n * 20) }];
    const buyer = { name: `Buyer ${n}`, identities: [`buyer${n}@harbour.example`], scopes };
    must(await perform(app, createPerson, owner, { kind: "staff", ...buyer }));
  });
  for (let from = 0; from < 10_000; from += 500) {
    const entries = Array.from({ length: 500 }, (_, i) => ({
      value: `left${from + i}@former.example`,
      reason: "Asked to hear no more",
    }));
    must(await perform(app, addSuppressions, owner, { entries }));
  }
  await times(60, async (n) => {
    const spend = { amount: "0.01", purpose: "Search", runId: `reprint-${n % 30}`, holdSeconds: 1 };
    must(await perform(app, reserveSpend, agent, spend));
    must(await perform(app, submitDraft, agent, { payload: email({ to: [`left${n}@former.example`] }) }));
  });
  must(await perform(app, openRun, agent, { id: RUN }));
  await times(60, async (n) => {
    must(await perform(app, recordStep, agent, { runId: RUN, kind: "note", name: `Step ${n}` }));
    const payload = tool("find_order", { order: `quokka-${n}` });
    const { id: draftId, payloadHash } = must(
      await perform(app, submitDraft, agent, { payload, runId: RUN }),
    ).draft;
    must(await perform(app, claimDraft, agent, { draftId, payloadHash }));
    must(await perform(app, reportDraft, agent, { draftId, outcome: "failed" }));
  });
}

/** Does nothing that an earlier run has done. */
export async function addPresent(app: Installation, agent: Actor): Promise<void> {
  if ((await app.db.run.count()) === 0) await furnish(app, agent);
  const added = await fillInbox(app, agent);
  while (await indexBatch(app));
  if (added > AT_ONCE) await app.pool.query("VACUUM ANALYZE");
}
