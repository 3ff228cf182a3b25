import fc from "fast-check";
import { expect, test } from "vitest";
import { localDate, nextReachable, onLeave, type Schedule, withinHours } from "./availability";

const london = (hours: Schedule["hours"], leave: Schedule["leave"] = []) => ({
  timeZone: "Europe/London",
  hours,
  leave,
});
const next = (schedules: Schedule[], from: string) => nextReachable(schedules, new Date(from))?.toISOString();

test("no ranges means any time", () => {
  for (const hours of [null, {}, { mon: [] }]) {
    expect(withinHours(london(hours), new Date(0))).toBe(true);
    expect(next([london(hours)], "2027-01-02T03:04:05.678Z")).toBe("2027-01-02T03:04:05.678Z");
  }
});

test("an overnight shift belongs to the day it starts, and stops at its end", () => {
  const nights = london({ fri: ["22:00-06:00"] });
  const times = ["2027-01-01T05:00Z", "2027-01-01T22:00Z", "2027-01-02T05:59:59.999Z", "2027-01-02T06:00Z"];
  expect(times.map((time) => withinHours(nights, new Date(time)))).toEqual([false, true, true, false]);
});

test("leave lasts to the end of its last local day", () => {
  const away = london(null, [{ from: "2027-07-01", to: "2027-07-09" }]);
  expect(next([away], "2027-06-30T23:00Z")).toBe("2027-07-09T23:00:00.000Z");
});

test("hours that start in the skipped hour open when the clocks go forward", () => {
  expect(next([london({ sun: ["01:30-03:00"] })], "2027-03-28T00:00Z")).toBe("2027-03-28T01:00:00.000Z");
});

test("hours in the repeated hour come round twice", () => {
  expect(next([london({ sun: ["01:00-01:30"] })], "2027-10-31T00:45Z")).toBe("2027-10-31T01:00:00.000Z");
});

test("people who overlap only while their clock changes are out of step are reached then", () => {
  const newYork = { timeZone: "America/New_York", hours: { mon: ["09:00-10:00"] }, leave: [] };
  expect(next([london({ mon: ["13:00-14:00"] }), newYork], "2027-01-01")).toBe("2027-03-15T13:00:00.000Z");
});

test("people who never overlap are never reached", () => {
  expect(
    next([london({ mon: ["09:00-12:00"] }), london({ mon: ["12:00-17:00"] })], "2027-01-01"),
  ).toBeUndefined();
});

test("a malformed range is an error that names it", () => {
  expect(() => withinHours(london({ fri: ["9-5"] }), new Date("2027-01-01"))).toThrow('not "9-5"');
});

const STEP = 15 * 60_000;
const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
const CHANGES = {
  "Europe/London": ["2027-03-28", "2027-10-31"],
  "America/New_York": ["2027-03-14", "2027-11-07"],
  "America/Santiago": ["2027-04-04", "2027-09-05"],
  "Australia/Lord_Howe": ["2027-04-04", "2027-10-03"],
  "Pacific/Chatham": ["2027-04-04", "2027-09-26"],
  "Asia/Kathmandu": ["2027-01-01"],
  "Pacific/Apia": ["2011-12-30"],
};
const clocks = new Map(
  Object.keys(CHANGES).map((timeZone) => {
    const digits = {
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
    } as const;
    return [
      timeZone,
      new Intl.DateTimeFormat("en-GB", { ...digits, timeZone, weekday: "short", hourCycle: "h23" }),
    ];
  }),
);

/** Reads the calendar and the clock as text, sharing no arithmetic with the code under test. */
function bruteForce({ timeZone, hours, leave }: Schedule, at: number) {
  const part = Object.fromEntries(
    clocks
      .get(timeZone)!
      .formatToParts(at)
      .map(({ type, value }) => [type, value]),
  );
  const [date, time] = [`${part.year}-${part.month}-${part.day}`, `${part.hour}:${part.minute}`];
  const today = WEEK.findIndex((day) => day === part.weekday!.toLowerCase());
  const ranges = (day: number) =>
    (hours?.[WEEK.at(day)!] ?? []).map((range) => [range.slice(0, 5), range.slice(6)] as const);
  const within =
    Object.values(hours ?? {}).flat().length === 0 ||
    ranges(today).some(([start, end]) => time >= start && (time < end || end <= start)) ||
    ranges(today - 1).some(([start, end]) => end <= start && time < end);
  return { date, within, away: leave.some(({ from, to }) => from <= date && date <= to) };
}

test.each(Object.entries(CHANGES).flatMap(([zone, days]) => days.map((day) => [zone, day])))(
  "agrees with brute force in %s around %s",
  (zone, day) => {
    const centre = Date.parse(day);
    const time = fc.constantFrom(
      ..."00:00 00:30 01:00 01:30 01:45 02:00 02:15 03:00 06:00 09:00 17:00 22:00 23:30".split(" "),
    );
    const range = fc.tuple(time, fc.oneof(time, fc.constant("24:00"))).map((ends) => ends.join("-"));
    const date = fc
      .integer({ min: -3, max: 3 })
      .map((days) => new Date(centre + days * 96 * STEP).toISOString().slice(0, 10));
    const schedule = (timeZone: fc.Arbitrary<string>) =>
      fc.record({
        timeZone,
        hours: fc.option(
          fc.record(Object.fromEntries(WEEK.map((name) => [name, fc.array(range, { maxLength: 2 })]))),
        ),
        leave: fc.array(
          fc.tuple(date, date).map(([a, b]) => (a < b ? { from: a, to: b } : { from: b, to: a })),
          { maxLength: 1 },
        ),
      });
    const others = fc.array(schedule(fc.constantFrom(...clocks.keys())), { maxLength: 2 });

    fc.assert(
      fc.property(
        schedule(fc.constant(zone)),
        others,
        fc.integer({ min: -96, max: 48 }),
        (own, rest, steps) => {
          const [all, from, until] = [[own, ...rest], centre + steps * STEP, centre + 400 * STEP];
          let first = until;
          for (let at = from; at < until && (first === until || at < centre + 48 * STEP); at += STEP) {
            const truths = all.map((one) => bruteForce(one, at));
            const end = new Date(at + STEP - 1);
            expect({
              date: localDate(zone, end),
              within: withinHours(own, end),
              away: onLeave(own, end),
            }).toEqual(truths[0]);
            if (truths.every(({ within, away }) => within && !away)) first = Math.min(first, at);
          }
          expect(Math.min(nextReachable(all, new Date(from))?.getTime() ?? until, until)).toBe(first);
        },
      ),
      { seed: 6, numRuns: 40 },
    );
  },
);
