import { Temporal } from "temporal-polyfill";
import { after, MINUTE } from "@/lib/contract/duration";
import { DEMO_ZONE } from "./demo-company";
import type { Stage } from "./stage";

/** One episode of the story. `when` places it, given the moment at which the demo is made. */
export type Scene = { when(now: Date): Date; play(stage: Stage): Promise<unknown> };

/** At a local time on a weekday, from 10 working days ago to 1. On the last, finish by 19:00. */
export function workdaysAgo(days: number, time: string, play: Scene["play"]): Scene {
  function when(now: Date): Date {
    let day = Temporal.Instant.fromEpochMilliseconds(now.getTime())
      .toZonedDateTimeISO(DEMO_ZONE)
      .toPlainDate();
    for (let left = days; left > 0;) {
      day = day.subtract({ days: 1 });
      if (day.dayOfWeek <= 5) left--;
    }
    return new Date(day.toZonedDateTime({ timeZone: DEMO_ZONE, plainTime: time }).epochMilliseconds);
  }
  return { when, play };
}

/** For what is still waiting: up to 240 minutes ago. That may be any hour, so rely on nobody's working hours. */
export function minutesAgo(minutes: number, play: Scene["play"]): Scene {
  return { when: (now) => after(now, -minutes * MINUTE), play };
}
