// Rates are whole billionths of a dollar for a million tokens, or for a million uses.

/** Each step replaces the rate for the whole call once its input is above `from` tokens. */
export type Rate = { base: bigint; steps: { from: number; rate: bigint }[] };

export type InputKind = "input" | "cacheRead" | "cacheWrite" | "cacheWriteLong" | "audioIn" | "imageIn";
export type OutputKind = "output" | "reasoning" | "audioOut" | "imageOut";
export type FeeKind = "request" | "webSearch" | "fileSearch";
export type Kind = InputKind | OutputKind | FeeKind;

export type Rates = Partial<Record<Kind, Rate>> & Record<"input" | "output", Rate>;

export type Price = {
  /** By service tier. There is always a `default`. */
  tiers: ReadonlyMap<string, Rates>;
  contextTokens: number | undefined;
  /** Who sells the model, if the price list knows. */
  vendor: string | undefined;
};

/** What a provider says that a call used. `parts` are counted within `input` and `output`, or are uses. */
export type Usage = {
  input: number;
  output: number;
  parts: Partial<Record<Exclude<Kind, "input" | "output">, number>>;
  tier: string | undefined;
};

export function flatRate(base: bigint): Rate {
  return { base, steps: [] };
}

/** Rounds up. */
export function scaleRate({ base, steps }: Rate, percent: bigint): Rate {
  const scale = (rate: bigint): bigint => (rate * percent + 99n) / 100n;
  return { base: scale(base), steps: steps.map(({ from, rate }) => ({ from, rate: scale(rate) })) };
}
