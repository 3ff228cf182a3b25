import { z } from "zod";
import type { Countersign, DraftView, MessageView, Proposal } from "@/lib/client/package-entry";
import { must } from "@/lib/contract/outcome";
import { addressesIn } from "../addresses-in";
import type { Ask } from "../ask-model";

/** `sources` are copies of the approved sources, under the names that they have in Countersign. */
export type Desk = { countersign: Countersign; ask: Ask; sources: Record<string, string> };

const PROMPT_VERSION = "correspondent-1";
const PROMPT = `A colleague has sent you a question, often one that they are forwarding. Write the reply to whoever
asked it. Use only the sources, and quote them word for word as evidence for every figure, date and promise. If an
approver has asked for more, improve your earlier reply to satisfy them. Sign with no person's name.`;

const reply = z.object({
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  evidence: z.array(z.object({ source: z.string(), quote: z.string() })),
});

const MOST_ROUNDS = 5;

/** Sees one question through to its decision. Called again after a restart, it picks up where it was. */
export async function answerQuestion(desk: Desk, message: MessageView): Promise<DraftView | undefined> {
  if (!message.staff) return undefined;
  const { countersign } = desk;
  const runId = message.id;
  // Countersign closes the run at the decision, so this agent could not go on even if it tried.
  must(await countersign.openRun({ id: runId, title: "Answer a question", stopOnDecision: true }));
  const [earlier] = must(await countersign.list({ runId, limit: 1 })).drafts;
  let draft = earlier ?? must(await countersign.submit(await write(desk, message)));

  for (let round = 0; round < MOST_ROUNDS; round++) {
    draft = must(await countersign.wait(draft.id));
    if (draft.state === "returned") {
      draft = must(await countersign.revise(draft.id, await write(desk, message, draft)));
    } else if (draft.state === "refused" && draft.retryAt) {
      draft = must(
        await countersign.submit({ ...proposalOf(message, replyIn(draft)), notBefore: draft.retryAt }),
      );
    } else break;
  }
  return draft;
}

async function write(
  { countersign, ask, sources }: Desk,
  message: MessageView,
  returned?: DraftView,
): Promise<Proposal> {
  const { id, from, subject, text } = message;
  must(
    await countersign.recordStep(id, {
      kind: "prompt",
      name: "reply",
      version: PROMPT_VERSION,
      text: PROMPT,
    }),
  );
  const more = returned && { earlierReply: replyIn(returned), approverAsks: returned.decision?.words };
  const written = await ask(id, PROMPT, { message: { from, subject, text }, sources, ...more }, reply);
  if (![from, ...addressesIn(text)].includes(written.to.toLowerCase()))
    throw new Error(`The model wrote to ${written.to}, whom the question does not name.`);
  return proposalOf(message, written);
}

function proposalOf(message: MessageView, { to, subject, text, evidence }: z.infer<typeof reply>): Proposal {
  return {
    payload: { kind: "email", to: [to], subject, text },
    reason: `${message.person.name} asked for this to be answered.`,
    evidence,
    inReplyTo: message.id,
    runId: message.id,
    promptVersion: PROMPT_VERSION,
  };
}

function replyIn({ payload, evidence }: DraftView): z.infer<typeof reply> {
  if (payload.kind !== "email") throw new Error("This run's draft is not an e-mail.");
  return reply.parse({ ...payload, to: payload.to[0], evidence });
}
