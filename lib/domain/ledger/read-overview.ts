import type { DraftClass } from "@/lib/contract/draft-class";
import { DAY } from "@/lib/contract/duration";
import { ruleInWords } from "@/lib/contract/rule-words";
import type { Prisma } from "@/lib/platform/database/generated/client";
import { localDate } from "../directory/availability";
import type { Installation } from "../installation";
import { readRegister } from "../register/current-register";
import { DECISIONS, EXCEPTIONS, FIRST_ANSWERS, WAITS } from "./marks";
import { readProgress } from "./search/follow-record";

/** How many entries have a mark. The viewer's `mark` filter opens exactly those. */
export type Counted = { mark: string; label: string; count: number };

export type Overview = {
  from: string;
  days: { day: string; counts: Counted[] }[];
  volume: Counted[];
  waits: Counted[];
  refusals: Counted[];
  classes: { name: string; counts: Counted[] }[];
  /** Classes that people have long approved without a change. Nothing is ever freed by itself. */
  suggestions: (Counted & { since: string })[];
  /** The newest entries, which have not been counted yet. */
  uncounted: number;
};

export const LONG_UNCHANGED = { approvals: 50, days: 30, lookBack: 90 };

function daysBefore(day: string, days: number): string {
  return new Date(Date.parse(day) - days * DAY).toISOString().slice(0, 10);
}

type Sums = Map<string, { count: number; since: string }>;

async function sum(app: Installation, where: Prisma.TallyWhereInput): Promise<Sums> {
  const groups = await app.db.tally.groupBy({
    by: ["mark"],
    where,
    _sum: { count: true },
    _min: { day: true },
  });
  return new Map(
    groups.map(({ mark, _sum, _min }) => [mark, { count: _sum.count ?? 0, since: _min.day ?? "" }]),
  );
}

function counted(labels: Record<string, string>, sums: Sums, suffix = ""): Counted[] {
  return Object.entries(labels).map(([start, label]) => {
    const mark = start + suffix;
    return { mark, label, count: sums.get(mark)?.count ?? 0 };
  });
}

/** The last `length` of the company's days, today included. */
export async function readOverview(app: Installation, length: number): Promise<Overview> {
  const { size, recordSize, timeZone } = await readProgress(app);
  const today = localDate(timeZone, app.clock.now());
  const from = daysBefore(today, length - 1);
  const [sums, longer, daily, { classes }] = await Promise.all([
    sum(app, { day: { gte: from } }),
    sum(app, { day: { gte: daysBefore(today, LONG_UNCHANGED.lookBack - 1) } }),
    app.db.tally.findMany({ where: { mark: { in: Object.keys(FIRST_ANSWERS) }, day: { gte: from } } }),
    readRegister(app.read()),
  ]);
  const byDay: Sums = new Map(daily.map(({ mark, day, count }) => [`${mark} ${day}`, { count, since: day }]));
  const refusing = [...sums.keys()].filter((mark) => mark.startsWith("refused:"));
  return {
    from,
    days: Array.from({ length }, (_, i) => daysBefore(today, length - 1 - i)).map((day) => ({
      day,
      counts: counted(FIRST_ANSWERS, sums).map((one) => ({
        ...one,
        count: byDay.get(`${one.mark} ${day}`)?.count ?? 0,
      })),
    })),
    volume: counted(FIRST_ANSWERS, sums),
    waits: counted(Object.fromEntries(WAITS.map(({ mark, label }) => [mark, label])), sums),
    refusals: counted(
      Object.fromEntries(refusing.map((mark) => [mark, ruleInWords(mark.split(":")[1]!)])),
      sums,
    ).sort((a, b) => b.count - a.count),
    classes: classes
      .map(({ id, name }) => ({ name, counts: counted(DECISIONS, sums, `:${id}`) }))
      .filter(({ counts }) => counts.some(({ count }) => count > 0)),
    suggestions: classes.filter(canBeFreed).flatMap(({ id, name }) => {
      const unchanged = longer.get(`unchanged:${id}`);
      if (!unchanged || longer.has(`changed:${id}`) || longer.has(`rejected:${id}`)) return [];
      const isLong = unchanged.since <= daysBefore(today, LONG_UNCHANGED.days);
      const isMany = unchanged.count >= LONG_UNCHANGED.approvals;
      return isLong && isMany ? [{ mark: `unchanged:${id}`, label: name, ...unchanged }] : [];
    }),
    uncounted: recordSize - size,
  };
}

/** A payment or an external action waits for a person whatever the list says. */
function canBeFreed({ when }: DraftClass): boolean {
  return when.has !== "external_action" && when.kinds?.join() !== "payment";
}

/** Each kind of exception, over the whole Record. */
export async function countExceptions(app: Installation): Promise<Counted[]> {
  return counted(EXCEPTIONS, await sum(app, { mark: { in: Object.keys(EXCEPTIONS) } }));
}
