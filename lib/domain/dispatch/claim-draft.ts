import { z } from "zod";
import { after, HOUR } from "@/lib/contract/duration";
import { id, sha256 } from "@/lib/contract/text";
import { maySee, notFound } from "../drafts/access";
import { readFile } from "../drafts/review";
import { decline, denial } from "../record/decision";
import { defineVerb } from "../record/verb";
import { release } from "./release";

const TIME_TO_REPORT = HOUR;

/** An agent takes a cleared draft, once, to carry it out with its own credentials. */
export const claimDraft = defineVerb({
  name: "claim a draft",
  input: z.strictObject({ draftId: id, payloadHash: sha256 }),
  who: ["agent"],
  facts: (read, { draftId }) => readFile(read, draftId),
  decide(file, { payloadHash }, now, agent) {
    if (!file || !maySee(agent, file.draft)) return notFound("claim a draft", file);
    // For a moment after the Register changes, the two can differ. Either is enough to keep it from the agent.
    if (file.door.act.connector || file.draft.connector)
      return decline("wrong_state", "Countersign carries this out itself. Wait for it.");
    if (payloadHash !== file.draft.payloadHash) {
      const reason = "That is not the hash of this draft's current payload.";
      return decline("stale", reason, [denial("claim a draft", reason, file.draft.id)]);
    }
    if (file.draft.state === "cleared" && file.door.bankChanges.proposers.includes(agent.id)) {
      const reason = "This agent proposed a change to these bank details, so it cannot make the payment.";
      return decline("barred", reason, [denial("claim a draft", reason, file.draft.id)]);
    }
    return release(file, after(now, TIME_TO_REPORT), now);
  },
});
