import type { Payload } from "@/lib/contract/payload";
import { prose } from "@/lib/contract/text";
import { broaden } from "../directory/identity";
import { maySee, notFound, wrongState } from "../drafts/access";
import { type Draft, type Held, readHeld, revisionFacts } from "../drafts/move-draft";
import { type Prepared, seal } from "../drafts/prepare-revision";
import { addRevision, readProposal } from "../drafts/propose";
import { openRevision } from "../drafts/revision";
import type { Installation } from "../installation";
import { accept, decline } from "../record/decision";
import { type Effect, entry, insert, remove, update } from "../record/effects";
import { defineVerb } from "../record/verb";
import { isOutdated } from "../resources/resource";
import { fellShort, refusedRecipients } from "./parked";
import { aboutARevision, MOVED_ON } from "./record-outcome";

const ATTEMPT = "send a draft again";

/** Nothing leaves on this word: it makes a new revision, which passes the Door and waits for a fresh approval. */
export const sendAgain = defineVerb({
  name: ATTEMPT,
  input: aboutARevision.extend({ words: prose(5000).trim().default("") }),
  who: ["owner", "director"],

  async prepare(app, given) {
    const held = await readHeld(app.read(), given.draftId);
    return { ok: true, value: { ...given, copy: held && (await copyOf(app, held)) } };
  },

  facts: async (read, { draftId, copy }) => ({
    held: await readHeld(read, draftId),
    parked: await read.one("Parked", { id: draftId }),
    proposed: copy && (await readProposal(read, copy.prepared, draftId)),
  }),

  decide({ held, parked, proposed }, { revision, words, copy }, now, caller) {
    if (!held || !proposed || !maySee(caller, held.draft)) return notFound(ATTEMPT, held);
    const { draft } = held;
    // A receipt that came in meanwhile would change who is still owed it.
    if (draft.revision !== revision || copy?.of.revision !== revision || copy.of.state !== draft.state)
      return MOVED_ON;
    if (held.revision.context.erased) return decline("wrong_state", "Its content has been erased.");
    if (!fellShort(draft)) return wrongState(draft, now);
    if (isOutdated(held.revision.context, proposed.resource))
      return decline("stale", "The record behind it has changed since, so its agent must propose it afresh.");

    const fresh = { confirmedBy: null, receipt: null, report: null };
    // Its approvals were used up by its release, and so are left as they are.
    const before = { draft: { ...draft, ...fresh }, approvals: [], traffic: held.traffic };
    const { current, effects } = addRevision(before, proposed, caller.id, now, draft.state === "done");
    if (current.draft.state === "refused")
      return decline("wrong_state", `The Door would refuse it. ${current.draft.stateReason}`);
    return accept(null, [
      update("Draft", draft, fresh),
      ...(parked ? [remove("Parked", parked)] : []),
      entry("draft.reopened", { draft: draft.id, facts: revisionFacts(draft), detail: { words } }),
      ...effects,
      ...keepDelivered(held),
    ]);
  },
});

async function copyOf(app: Installation, held: Held): Promise<{ prepared: Prepared; of: Draft }> {
  // The agent's schedule was for the first time round.
  const { notBefore: _notBefore, expiresAt: _expiresAt, ...context } = held.revision.context;
  return { prepared: await seal(app, held.draft.agentId, whatIsLeft(held), context), of: held.draft };
}

/** After a partly refused list, only those who were refused. A blind copy stays blind. */
function whatIsLeft({ draft, revision }: Held): Payload {
  const { payload } = openRevision(revision);
  const refused = refusedRecipients(draft);
  if (payload.kind !== "email" || refused.length === 0) return payload;
  const left = (addresses: string[] = []): string[] =>
    addresses.filter((address) => refused.includes(address));
  const [cc, bcc] = [left(payload.cc), left(payload.bcc)].map((list) => (list.length > 0 ? list : undefined));
  return { ...payload, to: left(payload.to), cc, bcc };
}

/** Those who got it go on counting toward the rate and duplicate rules, even against this same draft. */
function keepDelivered({ draft, revision, traffic }: Held): Effect[] {
  const got = (draft.state === "done" && draft.receipt?.recipients?.filter(({ accepted }) => accepted)) || [];
  const parties = new Set(got.map(({ address }) => broaden(address.toLowerCase())));
  return traffic
    .filter(({ party }) => parties.has(party))
    .map((row, i) => insert("Traffic", { ...row, id: `${revision.id}.kept.${i}`, draftId: revision.id }));
}
