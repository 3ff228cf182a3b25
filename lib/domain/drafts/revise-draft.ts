import { isOpen, proposal } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import { defineVerb } from "../record/verb";
import { maySee, notFound, wrongState } from "./access";
import { readHeld, stateAt } from "./move-draft";
import { prepareAndStore } from "./prepare-revision";
import { decideProposal, readProposal } from "./propose";

export const reviseDraft = defineVerb({
  name: "revise a draft",
  input: proposal.extend({ draftId: id }),
  who: ["agent"],

  async prepare(app, { draftId, ...given }, actor) {
    const prepared = await prepareAndStore(app, actor.id, given);
    return prepared.ok ? { ok: true, value: { draftId, prepared: prepared.value } } : prepared;
  },

  facts: async (read, { draftId, prepared }) => ({
    held: await readHeld(read, draftId),
    proposed: await readProposal(read, prepared, draftId),
  }),

  decide({ held, proposed }, _input, now, agent) {
    if (!held || !maySee(agent, held.draft)) return notFound("revise a draft", held);
    if (!isOpen(stateAt(held.draft, now))) return wrongState(held.draft, now);
    return decideProposal(held, proposed, now);
  },
});
