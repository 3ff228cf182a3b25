import { SECOND } from "@/lib/contract/duration";
import { log } from "@/lib/platform/log";
import { restFor } from "@/lib/platform/rest-for";
import { Lanes } from "../dispatch/lanes";
import type { Installation } from "../installation";
import { deliverHook, findDueHooks } from "./deliver-hook";
import { queueEvents } from "./hook-events";

const SENDS_PER_AGENT = 4;
const POLL_WITH_HOOKS = SECOND / 4;
const POLL_WITHOUT = 2 * SECOND;

/** Tells agents of decisions and outcomes. Stopping waits for the deliveries that are under way. */
export function startHooks(app: Installation): { stop: () => Promise<void> } {
  const lanes = new Lanes(SENDS_PER_AGENT);
  const stopping = new AbortController();

  async function poll(): Promise<boolean> {
    const anyHook = await queueEvents(app);
    for (const { id, agentId } of await findDueHooks(app))
      lanes.add(agentId, String(id), () => deliverHook(app, id));
    return anyHook;
  }

  async function run({ signal }: AbortController): Promise<void> {
    while (!signal.aborted) {
      const anyHook = await poll().catch((err: unknown) =>
        log.error({ err }, "Could not look for webhooks to send"),
      );
      await restFor(anyHook ? POLL_WITH_HOOKS : POLL_WITHOUT, signal);
    }
  }

  const running = run(stopping);
  return {
    async stop() {
      stopping.abort();
      await Promise.all([running, lanes.close()]);
    },
  };
}
