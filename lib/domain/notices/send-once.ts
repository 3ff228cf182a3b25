import { z } from "zod";
import { after, HOUR, MINUTE } from "@/lib/contract/duration";
import { CHANNEL_NAMES, type NoticeChannel } from "@/lib/contract/notice";
import { must } from "@/lib/contract/outcome";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { entry, type NewEntry } from "../record/effects";
import { perform } from "../record/perform";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

/** Longer than any one try can take. A process that dies in the middle leaves the notice to another after this. */
const LEASE = 15 * MINUTE;
const LONGEST_PAUSE = HOUR;

export type Route = Row<"NoticeRoute">;

export type Sent =
  | { outcome: "sent" }
  | { outcome: "no_server" }
  | { outcome: "unknown" | "unsent" | "refused"; reason: string };

type Sending = {
  channel: NoticeChannel;
  personId: string;
  send(): Promise<Sent>;
  /** What the route remembers once it has left. */
  told: string[];
  /** The least time until the next. */
  pause: number;
  entryFor(confirmed: boolean): NewEntry;
};

const noticeEntry = z.object({ effect: z.literal("entry"), type: z.string().startsWith("notice.") });

const recordNotice = defineVerb({
  name: "record a notice",
  input: z.custom<NewEntry>((given) => noticeEntry.safeParse(given).success),
  who: ["system"],
  facts: () => Promise.resolve(),
  decide: (_facts, told) => accept(null, [told]),
});

/** The route, unless it must still wait. One that has never been used is made. */
export async function openRoute({ db, clock }: Installation, id: string): Promise<Route | undefined> {
  const now = clock.now();
  const route = await db.noticeRoute.findUnique({ where: { id } });
  if (route) return route.nextAt <= now ? route : undefined;
  const data = { id, told: [], nextAt: now, failures: 0 };
  return (await db.noticeRoute.createMany({ data, skipDuplicates: true })).count > 0 ? data : undefined;
}

/**
 * Sends, unless another process has used the route since it was read. What certainly did not leave falls due
 * again, ever later; what may have left is not repeated.
 */
export async function sendOnce(app: Installation, route: Route, sending: Sending): Promise<Sent | undefined> {
  const { id } = route;
  const later = (pause: number): Date => after(app.clock.now(), pause);
  // Failures that nothing followed, because the drafts were decided meanwhile, belong to an earlier fault.
  const failures = route.nextAt < later(-LONGEST_PAUSE) ? 0 : route.failures;
  const where = { id, nextAt: route.nextAt };
  if ((await app.db.noticeRoute.updateMany({ where, data: { nextAt: later(LEASE) } })).count === 0)
    return undefined;

  const sent = await sending.send();
  const left = sent.outcome === "sent" || sent.outcome === "unknown";
  const data = left
    ? { told: sending.told, nextAt: later(sending.pause), failures: 0 }
    : { nextAt: later(Math.min(MINUTE * 2 ** failures, LONGEST_PAUSE)), failures: failures + 1 };
  await app.db.noticeRoute.update({ where: { id }, data, select: { id: true } });
  if (left || failures === 0) {
    const told = left ? sending.entryFor(sent.outcome === "sent") : failureEntry(sending, sent);
    must(await perform(app, recordNotice, SYSTEM, told));
  }
  return sent;
}

function failureEntry({ channel, personId }: Sending, sent: Sent): NewEntry {
  const reason = "reason" in sent ? sent.reason : "There is no mail server.";
  return entry("notice.failed", {
    person: personId,
    facts: { channel },
    detail: { by: CHANNEL_NAMES[channel], reason },
  });
}
