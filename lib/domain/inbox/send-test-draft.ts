import { z } from "zod";
import type { Outcome } from "@/lib/contract/outcome";
import type { Actor } from "../directory/caller";
import { createAgent } from "../directory/create-agent";
import { isEmail } from "../directory/identity";
import type { Current } from "../drafts/move-draft";
import { prepareAndStore } from "../drafts/prepare-revision";
import { decideProposal, readProposal } from "../drafts/propose";
import { blankDraft } from "../drafts/submit-draft";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

/** Nobody is shown its key, so it can do nothing but carry the owner's tests. */
export const TEST_AGENT = "Test agent";

export function mailAddressOf({ identities }: Pick<Row<"Person">, "identities">): string {
  return identities.find(isEmail) ?? "";
}

/** An address for a new agent, at the domain that the owner uses. */
export function addressBeside(ownerAddress: string, local: string): string {
  return local + ownerAddress.slice(ownerAddress.lastIndexOf("@"));
}

const submitTestDraft = defineVerb({
  name: "ask for a test draft",
  input: z.strictObject({ agentId: z.string(), to: z.string() }),
  who: ["owner"],
  async prepare(app, { agentId, to }) {
    // Numbered, or the Door would refuse the second test as a duplicate of the first.
    const number = (await app.db.draft.count({ where: { agentId } })) + 1;
    const subject = number === 1 ? "Your test draft" : `Your test draft, number ${number}`;
    const text =
      "Hello,\n\nThis is how an agent's e-mail waits for you. Nothing leaves until you approve it, and then exactly these words leave, once.";
    const reason = "You asked for a test draft.";
    return prepareAndStore(app, agentId, {
      payload: { kind: "email", to: [to], subject, text },
      reason,
      escalate: true,
    });
  },
  facts: (read, prepared) => readProposal(read, prepared),
  decide(proposed, { agentId }, now) {
    const draft = blankDraft(agentId, "email", now);
    return decideProposal({ draft, approvals: [], traffic: [] }, proposed, now);
  },
});

/** Puts an e-mail to the owner in their own inbox, through the Door like any other. */
export async function sendTestDraft(app: Installation, actor: Actor): Promise<Outcome<Current>> {
  const to = mailAddressOf(await app.db.person.findFirstOrThrow({ where: { kind: "owner" } }));
  const known = await app.db.agent.findUnique({ where: { name: TEST_AGENT } });
  const entry = {
    name: TEST_AGENT,
    address: addressBeside(to, "test-agent"),
    may: { email: "propose" as const },
  };
  const agent = known ? { ok: true as const, value: known } : await perform(app, createAgent, actor, entry);
  return agent.ok ? perform(app, submitTestDraft, actor, { agentId: agent.value.id, to }) : agent;
}
