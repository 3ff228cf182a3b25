// A company's past, made through the real verbs. It all falls in the last hours, so no date filter can skip any of it.
import { must } from "@/lib/contract/outcome";
import type { Actor } from "@/lib/domain/directory/caller";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { dispatchDraft } from "@/lib/domain/dispatch/dispatch-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import type { Installation } from "@/lib/domain/installation";
import { indexBatch } from "@/lib/domain/ledger/search/follow-record";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { email, payment, tool } from "@/test/company";

const PEOPLE = 10_000;
const AT_ONCE = 250;
const AMOUNT = "12.00";
const TOPICS = ["proofs", "jacket", "index", "reprint", "binding", "launch", "catalogue"];

export const READERS = Array.from({ length: PEOPLE }, (_, n) => ({
  name: `Reader ${n}`,
  kind: "client" as const,
  identities: [`reader${n}@reader.example`],
}));

type Cast = { agent: Actor; owner: Actor; director: Actor };

/** Of twenty drafts, fifteen are look-ups that need nobody. Two orders, two e-mails and a payment wait for a person. */
function payloadOf(n: number) {
  const [place, round] = [n % 20, Math.floor(n / 20)];
  if (place < 15) return tool("find_order", { order: `A-${n}` });
  if (place < 17) return tool("place_order", { order: `A-${n}`, copies: n % 90 });
  const mill = round % 5000;
  if (place === 19)
    return payment({ payee: `Mill ${mill}`, account: `A${mill}`, reference: `R${n}`, amount: AMOUNT });
  const topic = TOPICS[round % TOPICS.length]!;
  const to = [`reader${(round * 2 + place) % PEOPLE}@reader.example`];
  return email({ to, subject: `Your ${topic}`, text: `The ${topic} will follow.` });
}

/** Of those that wait, one in a hundred is left waiting, and one in ten each is rejected and cancelled. */
async function addDraft(app: Installation, { agent, owner, director }: Cast, n: number): Promise<void> {
  const payload = payloadOf(n);
  const { draft } = must(await perform(app, submitDraft, agent, { payload }));
  const { id: draftId, revision, payloadHash } = draft;
  if (draft.state === "refused") return;
  if (draft.state === "waiting") {
    const [fate, person] = [Math.floor(n / 20) % 100, payload.kind === "email" ? director : owner];
    const shown = { draftId, revision, payloadHash };
    if (fate === 0) return;
    if (fate <= 10)
      return void must(await perform(app, rejectDraft, person, { words: "Not now.", ...shown }));
    if (fate <= 20) return void must(await perform(app, cancelDraft, agent, { draftId }));
    // The Door may have come to refuse it meanwhile.
    if (!(await perform(app, approveDraft, person, { typed: AMOUNT, ...shown })).ok) return;
  }
  if (payload.kind === "email") return dispatchDraft(app, draftId);
  must(await perform(app, claimDraft, agent, { draftId, payloadHash }));
  must(await perform(app, reportDraft, agent, { draftId, outcome: "done" }));
}

export async function personAt(app: Installation, address: string): Promise<Actor> {
  const { personId } = await app.db.identity.findUniqueOrThrow({ where: { id: address } });
  return { type: "person", id: personId, signedInAt: app.clock.now() };
}

/** Adds drafts until there are `size`, and brings the search index and the planner's statistics up to date. */
export async function growHistory(app: Installation, agent: Actor, size: number): Promise<void> {
  const owner = await personAt(app, "odile@harbour.example");
  const cast = { agent, owner, director: await personAt(app, "carl@harbour.example") };
  let made = await app.db.draft.count();
  const wasShort = made < size;
  async function work(): Promise<void> {
    while (made < size) await addDraft(app, cast, made++);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  while (await indexBatch(app));
  if (wasShort) await app.pool.query("VACUUM ANALYZE");
}
