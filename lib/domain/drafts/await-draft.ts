import type { DraftView } from "@/lib/contract/draft";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { longPoll, type Wait } from "@/lib/platform/long-poll";
import { type AgentActor, declineEndedKey } from "../directory/authenticate-agent";
import type { Installation } from "../installation";
import { NO_SUCH_DRAFT } from "./access";
import { readRevision } from "./revision";
import { viewDraft } from "./view-draft";

/**
 * An agent's draft, as soon as it has ended or the agent has something to do, or when time is up.
 * Waiting holds no database connection: the feed says when to look again.
 */
export async function awaitDraft(
  app: Installation,
  agent: AgentActor,
  draftId: string,
  wait: Wait,
): Promise<Outcome<DraftView>> {
  const found = await longPoll<Outcome<DraftView>>(
    wait,
    (rouse) => [app.feed.onDraft(draftId, rouse), app.feed.onGap(rouse)],
    async () => {
      const read = app.read();
      const draft = await read.one("Draft", { id: draftId });
      if (draft?.agentId !== agent.id) return { value: failure("not_found", NO_SUCH_DRAFT) };
      const view = viewDraft(app, { draft, revision: await readRevision(read, draft) });
      const again = view.next === "wait" ? untilTheClockActs(view, app.clock.now()) : undefined;
      return { value: { ok: true, value: view }, again };
    },
  );
  return (await declineEndedKey(app, agent)) ?? found;
}

/** Becoming claimable and expiring need no commit, so the feed would not tell of them. */
function untilTheClockActs({ retryAt, expiresAt }: DraftView, now: Date): number {
  const ahead = [retryAt, expiresAt].map((time) => (time ? Date.parse(time) - now.getTime() : 0));
  return Math.min(...ahead.filter((milliseconds) => milliseconds > 0));
}
