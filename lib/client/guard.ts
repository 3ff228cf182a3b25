import { describeDraft } from "@/lib/contract/describe-draft";
import type { DraftView } from "@/lib/contract/draft";
import { type Failure, failure } from "@/lib/contract/outcome";
import { storable } from "@/lib/contract/text";
import { type Act, fitsSchema, toArguments, toPayload } from "./call-payload";
import type { Countersign } from "./countersign";
import { WORD_NEEDED } from "./dispatch-word";
import type { CallOptions, Guarded, GuardOptions, GuardResult, NotRun, Ran } from "./guard-types";
import { type Clearance, findOrSubmit, fingerprint, isStillComing, waitAndClaim } from "./seek-clearance";

const STEPS = {
  toWait: "Make the identical call again later: it will run once the draft is cleared.",
  toRevise: "Answer what was asked, then make the call again.",
};

/**
 * Wraps `fn` so that it runs at most once for each clearance, with the arguments that were cleared.
 * Whatever `fn` throws is reported and thrown on; everything else is a value.
 */
export function guard<Args extends unknown[], Value>(
  countersign: Countersign,
  fn: (...args: Args) => Value,
  options: GuardOptions<Awaited<Value>> = {},
): Guarded<Args, Awaited<Value>> {
  const { memory = new Map<string, string>(), waitSeconds = Infinity, dispatchWord } = options;
  const act: Act = { kind: options.kind ?? "tool", name: options.name ?? fn.name };
  if (act.kind === "tool" && !act.name) throw new Error("Give guard a named function, or a `name`.");

  async function call(sent: Args, given: CallOptions): Promise<GuardResult<Awaited<Value>>> {
    const { callId, draftId, signal, ...context } = given;
    const until = Date.now() + waitSeconds * 1000;
    if (dispatchWord?.said === false) return { ran: false, state: "word_needed", message: WORD_NEEDED };
    const payload = toPayload(act, sent);
    if (!payload.ok) return notRun(payload);

    const sameCall = fingerprint({ payload: payload.value, runId: context.runId });
    const leftWaiting = (await memory.get(sameCall)) ?? undefined;
    const found = draftId
      ? await countersign.get(draftId, { signal })
      : await findOrSubmit(
          countersign,
          { ...context, payload: payload.value },
          { leftWaiting, callId, signal },
        );
    if (!found.ok) return notRun(found);
    if (found.value.state === "waiting") options.onWaiting?.(found.value);

    let objection: NotRun | undefined;
    const accept = async (draft: DraftView): Promise<boolean> => !(objection = await objectTo(draft, sent));
    let clearance: Clearance = { claimed: false, draft: found.value };
    try {
      clearance = await waitAndClaim(countersign, found.value, { until, accept, signal });
    } finally {
      // A store that fails must not cost a clearance that is already used up.
      const kept = isStillComing(clearance) && objection?.state !== "error";
      await (async () => (kept ? memory.set(sameCall, found.value.id) : memory.delete(sameCall)))().catch(
        (error: unknown) => process.emitWarning(`Countersign's memory failed: ${String(error)}`),
      );
    }
    const { claimed, draft } = clearance;
    if (claimed) return run(draft, toArguments(act, draft.payload, sent) as Args);
    if (clearance.failure && clearance.failure.code !== "not_yet") return notRun(clearance.failure, draft);
    return objection ?? { ran: false, state: draft.state, draft, message: describeDraft(draft, STEPS) };
  }

  async function objectTo(draft: DraftView, sent: Args): Promise<NotRun | undefined> {
    if (dispatchWord?.said === false)
      return { ran: false, state: "word_needed", draft, message: WORD_NEEDED };
    const args = toArguments(act, draft.payload, sent);
    if (args && (!draft.edited || (await fitsSchema(options.schema, args[0])))) return undefined;
    return notRun(
      failure("invalid", `What was cleared in draft ${draft.id} does not fit this function.`),
      draft,
    );
  }

  async function run(draft: DraftView, args: Args): Promise<Ran<Awaited<Value>>> {
    let value: Awaited<Value>;
    try {
      value = await fn(...structuredClone(args));
    } catch (error) {
      const reason = storable(String(error));
      if (!mayHaveActed(error)) await countersign.report(draft.id, { outcome: "failed", reason });
      throw error;
    }
    const reference = storable(options.reference?.(value) ?? "") || undefined;
    const reported = await countersign.report(draft.id, { outcome: "done", reference });
    return { ran: true, value, draft: reported.ok ? reported.value : draft };
  }

  return Object.assign((...args: Args) => call(args, {}), {
    with:
      (given: CallOptions) =>
      (...args: Args) =>
        call(args, given),
  });
}

function notRun(cause: Failure, draft?: DraftView): NotRun {
  const message = `The call did not run. ${cause.message} Do not try another way.`;
  return { ran: false, state: "error", failure: cause, draft, message };
}

const LOST_ANSWER = /^(AbortError|TimeoutError|ETIMEDOUT|ECONNRESET|EPIPE|UND_ERR_(SOCKET|\w+_TIMEOUT))$/;

/** `failed` means that it certainly did not happen. After a lost answer the draft is left to become `unknown`. */
function mayHaveActed(error: unknown, depth = 0): boolean {
  if (!(error instanceof Error) || depth > 5) return false;
  const code = "code" in error ? String(error.code) : "";
  return LOST_ANSWER.test(error.name) || LOST_ANSWER.test(code) || mayHaveActed(error.cause, depth + 1);
}
