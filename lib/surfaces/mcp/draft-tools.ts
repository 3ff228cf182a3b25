import type { CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { DraftState } from "@/lib/contract/draft";
import { LIMITS } from "@/lib/contract/limits";
import type { Outcome } from "@/lib/contract/outcome";
import { id, line } from "@/lib/contract/text";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { whenReachable } from "@/lib/domain/door/when-reachable";
import { awaitDraft } from "@/lib/domain/drafts/await-draft";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { checkDraft } from "@/lib/domain/drafts/check-draft";
import type { Current } from "@/lib/domain/drafts/move-draft";
import { reviseDraft } from "@/lib/domain/drafts/revise-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { submitOnce } from "@/lib/domain/drafts/submit-once";
import { viewDraft } from "@/lib/domain/drafts/view-draft";
import { perform } from "@/lib/domain/record/perform";
import { tellDraft, tellHistory } from "./tell-model";
import { type Call, defineTool, type OfferedTool } from "./tool";

/** Most clients give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 50;

function told({ app }: Call, outcome: Outcome<Current>): Outcome<CallToolResult> {
  return outcome.ok ? { ok: true, value: tellDraft(viewDraft(app, outcome.value)) } : outcome;
}

/** Some clients show a model only the structured part, so the words go there too. */
function tellResult(fields: object, message: string): Outcome<CallToolResult> {
  return {
    ok: true,
    value: { content: [{ type: "text", text: message }], structuredContent: { ...fields, message } },
  };
}

const submit = defineTool({
  name: "submit_draft",
  description:
    "Ask to send an e-mail or a message, make a payment or use a tool. Countersign lets it go, holds it for a " +
    "person or refuses it, and the answer says what to do next. Give your reason, and quote evidence for every figure.",
  input: submitDraft.input,
  async run(call, { idempotencyKey, ...proposal }) {
    const { app, agent } = call;
    if (idempotencyKey)
      return told(call, await perform(app, submitDraft, agent, { ...proposal, idempotencyKey }));
    const submitted = await submitOnce(app, agent, proposal);
    return submitted.ok
      ? { ok: true, value: tellDraft(submitted.value.draft, tellHistory(submitted.value)) }
      : submitted;
  },
});

const WOULD: Partial<Record<DraftState, string>> = {
  cleared: "It would go without a person.",
  waiting: "It would wait for a person.",
  refused: "It would be refused.",
};

const tryOut = defineTool({
  name: "try_draft",
  description:
    "Learn whether a draft would go, wait for a person or be refused, and why. Nothing is submitted.",
  input: checkDraft.input,
  readOnly: true,
  async run({ app, agent }, proposal) {
    const checked = await perform(app, checkDraft, agent, proposal);
    if (!checked.ok) return checked;
    const { state, stateReason, retryAt } = checked.value;
    const words = [
      "Nothing was submitted.",
      WOULD[state],
      stateReason,
      retryAt && `It could leave at ${retryAt}.`,
    ];
    return tellResult(checked.value, words.filter(Boolean).join(" "));
  },
});

const check = defineTool({
  name: "check_draft",
  description: "Learn where a draft stands. It answers as soon as there is news, or after waitSeconds.",
  input: z.strictObject({ draftId: id, waitSeconds: z.number().min(0).default(20) }),
  readOnly: true,
  async run({ app, agent, signals }, { draftId, waitSeconds }) {
    const seconds = Math.min(waitSeconds, LONGEST_WAIT_SECONDS);
    const found = await awaitDraft(app, agent, draftId, { seconds, signals });
    return found.ok ? { ok: true, value: tellDraft(found.value) } : found;
  },
});

const revise = defineTool({
  name: "revise_draft",
  description:
    "Replace a draft that has not left, say to add evidence. Give all of it again. Any approval is void.",
  input: reviseDraft.input,
  run: async (call, input) => told(call, await perform(call.app, reviseDraft, call.agent, input)),
});

const cancel = defineTool({
  name: "cancel_draft",
  description: "Withdraw a draft that has not left.",
  input: cancelDraft.input,
  run: async (call, input) => told(call, await perform(call.app, cancelDraft, call.agent, input)),
});

const claim = defineTool({
  name: "claim_draft",
  description:
    "Take a cleared draft that you must carry out yourself. It succeeds once. Call it only when told to.",
  input: claimDraft.input,
  async run({ app, agent }, input) {
    const claimed = await perform(app, claimDraft, agent, input);
    if (!claimed.ok) return claimed;
    const draft = viewDraft(app, claimed.value);
    return {
      ok: true,
      value: tellDraft(draft, `Now do exactly this, once: ${JSON.stringify(draft.payload)}`),
    };
  },
});

const report = defineTool({
  name: "report_draft",
  description:
    "Say what happened to a draft that you claimed. Say failed only if it certainly did not happen.",
  input: reportDraft.input,
  run: async (call, input) => told(call, await perform(call.app, reportDraft, call.agent, input)),
});

const reachable = defineTool({
  name: "when_reachable",
  description:
    "Learn the first time at which a message may reach all of these e-mail addresses, numbers or handles.",
  input: z.strictObject({ to: z.array(line(254)).min(1).max(LIMITS.recipients) }),
  readOnly: true,
  async run({ app }, { to }) {
    const read = app.read();
    const found = await whenReachable(read, to);
    if (!found.ok) return found;
    const at = found.value?.toISOString() ?? null;
    const now = at === read.now.toISOString();
    const later = at
      ? `They can next be reached at ${at}. Submit the draft with that as its notBefore.`
      : "There is no time at which they can all be reached. Write to them one by one, or ask a person.";
    const message = now ? "They can be reached now. The other rules still apply to the draft." : later;
    return tellResult({ now, at }, message);
  },
});

export const DRAFT_TOOLS: OfferedTool[] = [submit, tryOut, check, revise, cancel, claim, report, reachable];
