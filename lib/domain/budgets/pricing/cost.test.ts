import { calcPrice, findProvider } from "@pydantic/genai-prices";
import fc from "fast-check";
import { expect, test } from "vitest";
import { costOf, worstCost } from "./cost";
import { listedPrice } from "./listed-price";

const NOW = new Date("2027-01-13T10:00:00Z");
const tokens = fc.nat(1_000_000);
const amount = fc.bigInt(0n, 10n ** 12n);
const rate = fc.record({
  base: amount,
  steps: fc.array(fc.record({ from: tokens, rate: amount }), { maxLength: 1 }),
});

test("no usage within a bound costs more than was reserved for it", () => {
  const kinds = [
    "cacheRead",
    "cacheWrite",
    "cacheWriteLong",
    "audioIn",
    "imageIn",
    "reasoning",
    "audioOut",
    "imageOut",
  ];
  const each = <T>(value: fc.Arbitrary<T>) => Object.fromEntries(kinds.map((kind) => [kind, value]));
  const rates = fc.record(
    { ...each(rate), request: rate, input: rate, output: rate },
    { requiredKeys: ["input", "output"] },
  );
  const usage = fc.record({
    input: tokens,
    output: tokens,
    parts: fc.record(each(tokens), { requiredKeys: [] }),
  });
  fc.assert(
    fc.property(fc.array(rates, { minLength: 1, maxLength: 3 }), usage, tokens, (tiers, used, slack) => {
      const most = worstCost(
        { input: used.input + slack, output: used.output, writesCache: true, searches: 0 },
        tiers,
      );
      for (const tier of tiers) expect(costOf({ ...used, tier: undefined }, tier)).toBeLessThanOrEqual(most);
    }),
    { seed: 9, numRuns: 500 },
  );
});

test.each(["openai", "anthropic"] as const)(
  "costs agree with the price list's own sums for %s",
  async (api) => {
    let compared = 0;
    for (const { id } of findProvider({ providerId: api })!.models) {
      const price = await listedPrice({ api, baseUrl: `https://api.${api}.com` }, id, NOW);
      for (const input of price ? [5000, 200_000, 272_001] : []) {
        const ours = costOf(
          { input, output: 777, parts: { cacheRead: 1234, cacheWrite: 321 }, tier: undefined },
          price!.tiers.get("default")!,
        );
        const usage = {
          input_tokens: input,
          output_tokens: 777,
          cache_read_tokens: 1234,
          cache_write_tokens: 321,
        };
        expect(Number(ours) / 1e9, id).toBeCloseTo(
          calcPrice(usage, id, { providerId: api, timestamp: NOW })!.total_price,
          8,
        );
        compared += 1;
      }
    }
    expect(compared).toBeGreaterThan(30);
  },
);

test("a host that the list knows has only its own prices, and a model charged by the hour has none", async () => {
  expect(
    await listedPrice({ api: "openai", baseUrl: "https://api.groq.com/openai/v1" }, "gpt-4o", NOW),
  ).toBeUndefined();
  expect(
    await listedPrice({ api: "openai", baseUrl: "https://api.openai.com/v1" }, "whisper-1", NOW),
  ).toBeUndefined();
});
