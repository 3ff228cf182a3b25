import { after, SECOND } from "@/lib/contract/duration";
import { log } from "@/lib/platform/log";
import { realNetwork } from "../connectors/network";
import type { Installation } from "../installation";
import type { Wake } from "../record/effects";
import { dispatchDraft, findDue } from "./dispatch-draft";
import { Lanes } from "./lanes";

const SENDS_PER_CONNECTOR = 16;
const POLL = SECOND;
/** Anything further off is left to a later poll, so that timers are few. */
const HORIZON = 3 * POLL;

/**
 * Carries out drafts on time. This process's own commits wake it directly; polling finds what another
 * process, or this one before a restart, left behind. Stopping waits for the sends that are under way.
 */
export function startDispatcher(app: Installation, network = realNetwork): { stop: () => Promise<void> } {
  const lanes = new Lanes(SENDS_PER_CONNECTOR);
  const timers = new Map<string, NodeJS.Timeout>();

  function plan(due: Omit<Wake, "effect">): void {
    const { draftId, connector, at } = due;
    clearTimeout(timers.get(draftId));
    timers.delete(draftId);
    const wait = at.getTime() - app.clock.now().getTime();
    if (wait <= 0) lanes.add(connector, draftId, () => dispatchDraft(app, draftId, network));
    else if (wait <= HORIZON) timers.set(draftId, setTimeout(plan, wait, due));
  }

  let polling: Promise<void> | undefined;
  function poll(): void {
    polling ??= findDue(app, after(app.clock.now(), HORIZON))
      .then((found) => found.forEach(plan))
      .catch((err: unknown) => log.error({ err }, "Could not look for drafts that are due"))
      .finally(() => (polling = undefined));
  }

  const unsubscribe = app.feed.onWake(plan);
  const interval = setInterval(poll, POLL);
  poll();

  return {
    async stop() {
      unsubscribe();
      clearInterval(interval);
      await Promise.all([lanes.close(), polling]);
      timers.forEach(clearTimeout);
    },
  };
}
