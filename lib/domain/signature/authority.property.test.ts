import fc from "fast-check";
import { expect, test } from "vitest";
import { coverage, type Given, seatsFilled, withinBand } from "./authority";

const SEEDED = { seed: 5, numRuns: 500 };
const pounds = (pence: bigint) => `${pence / 100n}.${String(pence % 100n).padStart(2, "0")}`;

test("a band is exact to the penny at any size, and covers only its own currency", () => {
  const cases = [fc.bigInt(3n, 10n ** 16n), fc.bigInt(-2n, 2n), fc.constantFrom("GBP", "EUR")] as const;
  fc.assert(
    fc.property(...cases, (limit, over, currency) => {
      const band = { scope: "spend", upTo: pounds(limit), currency: "GBP" };
      expect(withinBand(band, { amount: pounds(limit + over), currency })).toBe(
        over <= 0n && currency === "GBP",
      );
    }),
    SEEDED,
  );
});

test("however scopes are lent, seats never outnumber the people who approved or the holders behind them", () => {
  const HOLDERS = ["a", "b", "c"];
  const approver = fc.record({
    id: fc.constantFrom(...HOLDERS, "x", "y"),
    lenders: fc.shuffledSubarray(HOLDERS),
  });
  fc.assert(
    fc.property(fc.uniqueArray(approver, { selector: ({ id }) => id }), (approvers) => {
      const given: Given[] = [];
      const behind = new Set<string>();
      for (const { id, lenders } of approvers) {
        const own = HOLDERS.includes(id);
        const holdings = [
          ...(own ? [{ scope: "spend" }] : []),
          ...lenders.map((via) => ({ scope: "spend", via })),
        ];
        given.push({ personId: id, under: coverage({ role: "director", holdings }, ["spend"], null, given) });
        for (const holder of own ? [id] : lenders) behind.add(holder);
      }
      const able = given.filter(({ under }) => under.length > 0).length;
      expect(seatsFilled(given)).toBeLessThanOrEqual(Math.min(able, behind.size));
      expect(seatsFilled(given)).toBeGreaterThanOrEqual(
        approvers.filter(({ id }) => HOLDERS.includes(id)).length,
      );
    }),
    SEEDED,
  );
});
