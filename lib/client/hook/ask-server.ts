// The part of the hook that needs the server. It is loaded only for the calls that do.
import { describeDraft } from "@/lib/contract/describe-draft";
import type { DraftView } from "@/lib/contract/draft";
import type { ToolPayload } from "@/lib/contract/payload";
import { storable } from "@/lib/contract/text";
import { Countersign, type Report } from "../countersign";
import { WORD_NEEDED } from "../dispatch-word";

import { findOrSubmit, fingerprint, isStillComing, waitAndClaim } from "../seek-clearance";
import { lacksWord } from "./hear-word";
import type { HookEvent } from "./hook-event";
import { type Environment, type HookFolder, noteName } from "./hook-folder";
import { readConnection } from "./saved-connection";

const STEPS = {
  toWait: "Tell the person, then make the identical call again: it will run once the draft is cleared.",
  toRevise: "Answer what was asked, in the call's description if it has one, and make the call again.",
};

export type Asking = {
  env: Environment;
  folder: HookFolder;
  /** When to stop waiting for a person, in milliseconds since 1970. */
  until: number;
  /** Hears what to say if time runs out from here on. */
  onDraft: (denial: string) => void;
};

/** Nothing once the call's clearance has been claimed; otherwise why it is denied. */
export async function askServer(event: HookEvent, asking: Asking): Promise<string | undefined> {
  const { folder, until } = asking;
  const countersign = connect(asking.env, folder);
  const { payload, reason } = propose(event);
  const noteFor = (act: unknown): string => noteName("waiting", fingerprint({ act, cwd: event.cwd }));
  const note = noteFor(payload);

  const found = await findOrSubmit(
    countersign,
    { payload, reason, runId: event.sessionId || undefined },
    { leftWaiting: folder.read(note), callId: event.toolUseId },
  );
  if (!found.ok) return `Countersign could not take this call, so it did not run. ${found.message}`;
  folder.sweep();
  folder.write(note, found.value.id);
  asking.onDraft(`Draft ${found.value.id} is waiting at ${found.value.url}. ${STEPS.toWait}`);

  const isAsSent = (draft: DraftView): boolean => fingerprint(draft.payload) === fingerprint(payload);
  const accept = (draft: DraftView): boolean => isAsSent(draft) && !lacksWord(event, folder);
  const clearance = await waitAndClaim(countersign, found.value, { until, accept });
  const { draft, claimed, failure } = clearance;
  if (!isStillComing(clearance)) folder.remove(note);
  if (claimed && isAsSent(draft)) {
    folder.write(noteName("running", event.toolUseId), draft.id);
    return undefined;
  }
  if (failure) return `The call did not run. ${failure.message}\n${describeDraft(draft, STEPS)}`;
  if (draft.next !== "claim") return describeDraft(draft, STEPS);
  if (isAsSent(draft)) return WORD_NEEDED;

  // A host that ignored a rewritten input would run the original, so the agent makes the changed call itself.
  folder.write(noteFor(draft.payload), draft.id);
  return describeDraft(draft, { ...STEPS, toWait: "Make the call again with exactly those arguments." });
}

export async function reportOutcome(
  event: HookEvent,
  draftId: string,
  env: Environment,
  folder: HookFolder,
): Promise<void> {
  const { error, reason, is_interrupt: interrupted } = event.all;
  // An interrupted tool may have acted. With no report the draft becomes `unknown`, and a person looks.
  if (interrupted === true) return;
  const why = [error, reason].find((text) => typeof text === "string") ?? "";
  const what: Report =
    event.name === "PostToolUse" ? { outcome: "done" } : { outcome: "failed", reason: storable(why) };
  const reported = await connect(env, folder).report(draftId, what);
  if (!reported.ok) throw new Error(`The outcome of draft ${draftId} was not recorded. ${reported.message}`);
}

function connect(env: Environment, folder: HookFolder): Countersign {
  return new Countersign({ ...readConnection(env, folder), retrySeconds: 1 });
}

/** A model words a command's description afresh on each try, so it goes beside the payload rather than in it. */
function propose({ tool, input, cwd }: HookEvent): { payload: ToolPayload; reason: string } {
  const { description, ...command } = input;
  const isShell = tool === "Bash";
  const purpose = isShell && typeof description === "string" ? `${storable(description)}\n` : "";
  return {
    payload: { kind: "tool", name: tool, arguments: isShell ? command : input },
    reason: `${purpose}Claude Code, working in ${storable(cwd)}`,
  };
}
