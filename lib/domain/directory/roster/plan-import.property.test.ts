import fc from "fast-check";
import { expect, test } from "vitest";
import { type PersonEntry, personEntry, WEEKDAYS } from "@/lib/contract/person";
import { writeCsv } from "@/lib/platform/csv";
import { entriesOf, OWNER, plan, rosterOf } from "@/test/sample-roster";
import { wholeText } from "@/test/whole-text";
import type { ImportPlan } from "./plan-import";
import { writeRoster } from "./write-roster";

const awkward = fc
  .string({ unit: fc.constantFrom(..."=+-@'\",;|ë李a1 ".split("")), maxLength: 8 })
  .map((text) => `${text}z`.replace(/ +/g, " ").trim());
const shifts = fc.subarray(["00:00-24:00", "09:00-12:30", "10:00-05:00", "22:00-06:00"], { minLength: 1 });
const grants = fc.subarray(
  [
    { scope: "pricing" },
    { scope: "r&d" },
    { scope: "spend", upTo: "5000.00", currency: "EUR" },
    { scope: "spend", upTo: "40.00", currency: "GBP" },
    { scope: "vendors", upTo: "5.250", currency: "KWD" },
  ],
  { minLength: 1 },
);
const details = fc.record(
  {
    name: awkward,
    scopes: grants,
    tags: fc.uniqueArray(awkward, { minLength: 1, maxLength: 3 }),
    timeZone: fc.constantFrom("Asia/Kolkata", "America/New_York", "UTC"),
    hours: fc.dictionary(fc.constantFrom(...WEEKDAYS), shifts, { minKeys: 1, noNullPrototype: true }),
    leave: fc.constant([{ from: "2027-02-03", to: "2027-03-02" }]),
  },
  { requiredKeys: ["name"] },
);
const people = fc.array(details, { minLength: 1, maxLength: 5 }).map((all) =>
  all.map((person, at): PersonEntry => {
    const identities = [`-o'p+${at}@far.example`, `+1202555010${at}`, `chat:a,"${at}`];
    return { ...person, kind: "staff", identities: identities.slice(person.scopes ? 0 : at % 3) };
  }),
);

test("an export imports as the same entries, and changes nothing where it came from", async () => {
  await fc.assert(
    fc.asyncProperty(people, async (entries) => {
      expect(entriesOf(await plan(await wholeText(writeRoster([entries]))))).toEqual(entries);
      const all = [OWNER, ...entries];
      const again = await plan(await wholeText(writeRoster([all])), {}, rosterOf(all));
      expect(again.people.map(({ action }) => action)).toEqual(all.map(() => "keep"));
    }),
    { seed: 3, numRuns: 200 },
  );
});

// Few names, addresses and numbers, so that rows clash with each other and with the Directory.
const clashingRow = fc.tuple(
  fc.constantFrom("Oona Reid", "Ann Lee", "Ann Roy", "Bo Lee", ""),
  fc.constantFrom(
    "oona@mill.example",
    "ann@mill.example",
    "bo@far.example",
    "desk@mill.example",
    "c@far.example",
    "",
  ),
  fc.constantFrom("07700 900001", "07700 900002", "07700 900003", "", ""),
  fc.constantFrom("", "", "staff", "client", "owner"),
  fc.constantFrom("", "", "spend", "spend up to 5, spend up to 6", "legal"),
);
const clashingFile = fc
  .array(clashingRow, { minLength: 1, maxLength: 4 })
  .map((rows) => writeCsv([["Name", "Email", "Phone", "Kind", "Scopes"], ...rows, ["Nobody"]]));

function applied(before: PersonEntry[], { people: planned }: ImportPlan): PersonEntry[] {
  const changed = before.map((entry) => planned.find((one) => one.before?.entry === entry)?.entry ?? entry);
  return [...changed, ...planned.filter(({ action }) => action === "add").map(({ entry }) => entry)];
}

test("no run of imports loses anything, joins people or moves the owner, and a repeat changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(clashingFile, { minLength: 3, maxLength: 4 }), async (files) => {
      let before = [OWNER];
      for (const file of files) {
        const after = applied(before, await plan(file, {}, rosterOf(before)));
        const identities = after.flatMap((entry) => personEntry.parse(entry).identities);
        expect(new Set(identities).size).toBe(identities.length);
        expect(after.map(({ kind }) => kind === "owner")).toEqual(after.map((_, at) => at === 0));
        for (const [at, { identities: had, scopes = [] }] of before.entries()) {
          expect(after[at]?.identities.slice(0, had.length)).toEqual(had);
          for (const { scope } of scopes)
            expect(after[at]?.scopes?.map((grant) => grant.scope)).toContain(scope);
        }
        expect(applied(after, await plan(file, {}, rosterOf(after)))).toEqual(after);
        before = after;
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
