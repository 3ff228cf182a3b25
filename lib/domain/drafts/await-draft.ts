import type { DraftView } from "@/lib/contract/draft";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Installation } from "../installation";
import { NO_SUCH_DRAFT } from "./access";
import { readRevision } from "./revision";
import { viewDraft } from "./view-draft";

type Wait = { seconds: number; signals: AbortSignal[] };

/**
 * An agent's draft, as soon as it has ended or the agent has something to do, or when time is up.
 * Waiting holds no database connection: the feed says when to look again.
 */
export async function awaitDraft(
  app: Installation,
  agentId: string,
  draftId: string,
  { seconds, signals }: Wait,
): Promise<Outcome<DraftView>> {
  const deadline = Date.now() + seconds * 1000;
  let wake = (): void => {};
  const rouse = (): void => wake();
  const subscriptions = [app.feed.onDraft(draftId, rouse), app.feed.onGap(rouse)];
  for (const signal of signals) signal.addEventListener("abort", rouse);
  try {
    for (;;) {
      // Made before the read, so that a change during the read is not missed.
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const read = app.read();
      const draft = await read.one("Draft", { id: draftId });
      if (draft?.agentId !== agentId) return failure("not_found", NO_SUCH_DRAFT);
      const view = viewDraft(app, { draft, revision: await readRevision(read, draft) });
      const left = deadline - Date.now();
      if (view.next !== "wait" || left <= 0 || signals.some(({ aborted }) => aborted))
        return { ok: true, value: view };
      const timer = setTimeout(rouse, Math.min(left, untilTheClockActs(view, app.clock.now())));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    for (const end of subscriptions) end();
    for (const signal of signals) signal.removeEventListener("abort", rouse);
  }
}

/** Becoming claimable and expiring need no commit, so the feed would not tell of them. */
function untilTheClockActs({ retryAt, expiresAt }: DraftView, now: Date): number {
  const ahead = [retryAt, expiresAt].map((time) => (time ? Date.parse(time) - now.getTime() : 0));
  return Math.min(...ahead.filter((milliseconds) => milliseconds > 0));
}
