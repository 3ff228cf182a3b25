import { type DraftCheck, proposal } from "@/lib/contract/draft";
import { accept, type Decision } from "../record/decision";
import { defineVerb } from "../record/verb";
import { reasonAt } from "./move-draft";
import { prepareRevision } from "./prepare-revision";
import { decideProposal, readProposal } from "./propose";
import { blankDraft } from "./submit-draft";

/** Decides a submission and keeps nothing of it, but that it counts toward the agent's drafts a minute. */
export const checkDraft = defineVerb({
  name: "check a draft",
  input: proposal,
  who: ["agent"],
  prepare: (app, given, actor) => prepareRevision(app, actor.id, given),
  facts: (read, { prepared }) => readProposal(read, prepared),

  decide(facts, { prepared }, now, agent): Decision<DraftCheck> {
    const draft = blankDraft(agent.id, prepared.payload.kind, now);
    const { outcome, effects } = decideProposal({ draft, approvals: [], traffic: [] }, facts, now);
    if (!outcome.ok) return { outcome, effects };
    const { state, verdicts, scopes, leaveAt } = outcome.value.draft;
    const stateReason = reasonAt(outcome.value.draft, now);
    const retryAt = leaveAt && leaveAt > now ? leaveAt.toISOString() : null;
    return accept(
      { state, stateReason, verdicts, scopes, evidence: prepared.context.evidence, retryAt },
      effects.filter((effect) => effect.effect === "change" && effect.table === "Meter"),
    );
  },
});
