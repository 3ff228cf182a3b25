import { report } from "@/lib/contract/draft";
import { id } from "@/lib/contract/text";
import { canonicalJson } from "@/lib/proof/canonical";
import { maySee, notFound, wrongState } from "../drafts/access";
import { readHeld } from "../drafts/move-draft";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { settle } from "./settle";

/** An agent's word on what it claimed. A late word is still better than none, and a repeated one changes nothing. */
export const reportDraft = defineVerb({
  name: "report on a draft",
  input: report.extend({ draftId: id }),
  who: ["agent"],
  facts: (read, { draftId }) => readHeld(read, draftId),
  decide(held, { outcome, reference, reason: why }, now, agent) {
    const said = { outcome, reference, reason: why };
    if (!held || !maySee(agent, held.draft)) return notFound("report on a draft", held);
    const { draft } = held;
    if (draft.connector)
      return decline("wrong_state", "Countersign carries this out itself, and keeps the receipt.");
    if (canonicalJson(draft.report) === canonicalJson(said)) return accept(held);
    if (draft.state !== "sending" && draft.state !== "unknown") return wrongState(draft, now);
    const reason = `The agent reports that it ${said.outcome === "done" ? "was done" : "failed"}.`;
    const { current, effects } = settle(
      held,
      { state: said.outcome, confirmedBy: "agent", reason, report: said },
      now,
    );
    return accept(current, effects);
  },
});
