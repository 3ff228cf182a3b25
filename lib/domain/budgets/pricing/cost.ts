import type { Kind, Rate, Rates, Usage } from "./price";

const MILLION = 1_000_000n;
const INPUT_PARTS = ["cacheWriteLong", "cacheWrite", "audioIn", "imageIn", "cacheRead"] as const;
const OUTPUT_PARTS = ["audioOut", "imageOut", "reasoning"] as const;

/** The most that a call can use. */
export type Bound = { input: number; output: number; writesCache: boolean; searches: number };

/** In billionths of a dollar, rounded up. */
export function costOf(usage: Usage, rates: Rates): bigint {
  const rateOf = (kind: Kind): bigint | undefined => rates[kind] && rateAt(rates[kind], usage.input);

  function charge(whole: "input" | "output", kinds: readonly (keyof Usage["parts"])[]): bigint {
    const plain = rateAt(rates[whole], usage.input);
    let rest = usage[whole];
    let sum = 0n;
    for (const kind of kinds) {
      const tokens = Math.min(rest, usage.parts[kind] ?? 0);
      const rate = rateOf(kind) ?? (kind === "cacheWriteLong" ? rateOf("cacheWrite") : undefined);
      sum += BigInt(tokens) * (rate ?? plain);
      rest -= tokens;
    }
    return sum + BigInt(rest) * plain;
  }

  const fees =
    (rateOf("request") ?? 0n) +
    (rateOf("webSearch") ?? 0n) * BigInt(usage.parts.webSearch ?? 0) +
    (rateOf("fileSearch") ?? 0n) * BigInt(usage.parts.fileSearch ?? 0);
  return roundUp(charge("input", INPUT_PARTS) + charge("output", OUTPUT_PARTS) + fees);
}

/** No usage within `bound` costs more, on any of these tiers: every token is taken at its dearest rate. */
export function worstCost(bound: Bound, tiers: readonly Rates[]): bigint {
  const dearest = (kinds: readonly Kind[]): bigint =>
    tiers
      .flatMap((rates) => kinds.flatMap((kind) => rates[kind] ?? []))
      .flatMap(({ base, steps }) => [
        base,
        ...steps.filter(({ from }) => bound.input > from).map((s) => s.rate),
      ])
      .reduce((most, rate) => (rate > most ? rate : most), 0n);
  const inputs = INPUT_PARTS.filter((kind) => bound.writesCache || !kind.startsWith("cacheWrite"));
  return roundUp(
    BigInt(bound.input) * dearest(["input", ...inputs]) +
      BigInt(bound.output) * dearest(["output", ...OUTPUT_PARTS]) +
      BigInt(bound.searches) * dearest(["webSearch", "fileSearch"]) +
      dearest(["request"]),
  );
}

function rateAt({ base, steps }: Rate, input: number): bigint {
  return steps.findLast(({ from }) => input > from)?.rate ?? base;
}

function roundUp(millionfold: bigint): bigint {
  return (millionfold + MILLION - 1n) / MILLION;
}
