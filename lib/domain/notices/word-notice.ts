import { earliest } from "@/lib/contract/duration";
import { countOf } from "@/lib/contract/wording";
import type { Addressee, Matter, Stage } from "./who-to-tell";

/** Counts, a time and a link. It travels through other people's systems, so it says nothing of what a draft holds. */
export type Notice = { headline: string; lines: string[]; link: string };

export function countStages(matters: Matter[]): Record<Stage, number> {
  const counts = { waiting: 0, reminded: 0, escalated: 0 };
  for (const { stage } of matters) counts[stage] += 1;
  return counts;
}

export function wordNotice({ matters, schedule }: Addressee, news: Matter[], appUrl: string): Notice {
  const { waiting, reminded, escalated } = countStages(matters);
  const fresh = countStages(news);
  const wait = (count: number): string => countOf(count, "draft waits", "drafts wait");
  const own = `${wait(waiting + reminded)} for your decision`;
  const passedOn = `${wait(escalated)} for a colleague and may expire unless you decide`;
  const first = matters.reduce(
    (soonest, { expiresAt }) => earliest(soonest, expiresAt),
    matters[0]!.expiresAt,
  );
  const when = first.toLocaleString("en-GB", { ...DAY_AND_TIME, timeZone: schedule.timeZone });
  const expiry = `${matters.length === 1 ? "It" : "The first"} expires on ${when}.`;
  const link = `${appUrl}/inbox${matters.length === 1 ? `/${matters[0]!.id}` : ""}`;
  if (fresh.escalated > 0)
    return { headline: passedOn, lines: waiting + reminded > 0 ? [`Also, ${own}.`, expiry] : [expiry], link };
  const headline = fresh.reminded > 0 ? `Reminder: ${own}` : own;
  return { headline, lines: escalated > 0 ? [`Also, ${passedOn}.`, expiry] : [expiry], link };
}

const DAY_AND_TIME = {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
} as const;
