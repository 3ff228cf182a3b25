import type { CallToolResult } from "@modelcontextprotocol/server";
import { describeDraft, describeEdit } from "@/lib/contract/describe-draft";
import type { DraftView } from "@/lib/contract/draft";
import type { Failure } from "@/lib/contract/outcome";
import type { Submitted } from "@/lib/domain/drafts/submit-once";

const STEPS = {
  toWait: "Call check_draft with its id to wait for the outcome, or carry on with other work meanwhile.",
  toRevise: "Call revise_draft with what was asked for, or cancel_draft.",
};

const STOPPED = new Set(["failed", "unknown", "refused", "rejected", "expired"]);

export function tellDraft(draft: DraftView, preface?: string): CallToolResult {
  if (draft.receipt?.result) {
    return passOn(
      draft.receipt.result,
      [preface, draft.edited && describeEdit(draft)].filter(Boolean).join("\n"),
    );
  }
  const { id, url, state, next, revision, payloadHash, retryAt } = draft;
  const text = [preface, describe(draft)].filter(Boolean).join("\n");
  return {
    content: [{ type: "text", text }],
    // Some clients show a model only this part, so the words are in it too.
    structuredContent: { id, url, state, next, revision, payloadHash, retryAt, message: text },
    isError: STOPPED.has(state),
  };
}

/** An upstream tool's own result, as it came unless the model must be told something first. */
function passOn(json: string, note: string): CallToolResult {
  const result = JSON.parse(json) as CallToolResult;
  if (!note) return result;
  const { content, structuredContent } = result;
  const data =
    content.length > 0
      ? content
      : [{ type: "text" as const, text: JSON.stringify(structuredContent ?? null) }];
  return { content: [{ type: "text", text: note }, ...data] };
}

function describe(draft: DraftView): string {
  if (draft.next === "report") {
    return `Draft ${draft.id} has been claimed. If you have acted on it, call report_draft. Never act on it twice.`;
  }
  const claim = `Call claim_draft with its id and the payloadHash ${draft.payloadHash}, and act only if that succeeds.`;
  const described = describeDraft(draft, draft.next === "claim" ? { ...STEPS, toWait: claim } : STEPS);
  if (draft.state === "sending") return `${described}\n${STEPS.toWait}`;
  return draft.receipt ? `${described}\nThe receiving system answered: ${draft.receipt.reply}` : described;
}

/** What a model should know of an identical call that it made before. */
export function tellHistory({ draft, repeated, previous }: Submitted): string | undefined {
  if (previous)
    return `Your identical earlier call ended like this:\n${describeDraft(previous, STEPS)}\n\nThis is a new try:`;
  if (!repeated) return undefined;
  const again = " To do it a second time on purpose, call submit_draft with a new idempotencyKey.";
  return `You made this identical call before, so nothing new was submitted.${draft.state === "done" ? again : ""}`;
}

export function tellFailure({ code, message, retryAt }: Failure): CallToolResult {
  const next =
    code === "invalid" || code === "too_large"
      ? "Correct it and call again."
      : retryAt && `Try again after ${retryAt}.`;
  return {
    content: [{ type: "text", text: `${message}\n${next ?? "This call changed nothing."}` }],
    isError: true,
  };
}
