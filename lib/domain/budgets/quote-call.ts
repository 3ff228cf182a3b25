import type { JsonObject } from "@/lib/contract/json";
import { fromUnits } from "@/lib/contract/money";
import { type Failure, failure, type Outcome } from "@/lib/contract/outcome";
import { ALLOWANCES } from "@/lib/contract/provider";
import { storable } from "@/lib/contract/text";
import { costOf, worstCost } from "./pricing/cost";
import { findPrice } from "./pricing/find-price";
import type { Price, Rates, Usage } from "./pricing/price";
import type { Provider } from "./providers/provider-changes";
import type { Format } from "./requests/demand";
import type { Ending } from "./settle-spend";

/** The framing and standing instructions that a provider adds to any request. */
const FRAMING_TOKENS = 500;
/** Reserved for where the provider may run tools. Nothing holds it to this. */
const SEARCHES = 20;
/** A model with so small a window refuses the usual output limit, and needs none. */
const SMALL_WINDOW = 32_768;
/** The list gives a million for windows that are a little larger. */
const MILLION = 1_000_000;
const LONG_WINDOW = 1_050_000;

export type Call = {
  provider: Provider;
  format: Format;
  model: string;
  body: JsonObject;
  /** A header asks for a larger context window than the model's own. */
  longContext?: boolean;
};

export type Quote = {
  /** What is sent on. It is written afresh, so the provider cannot read it otherwise than it was priced. */
  text: string;
  worst: string;
  charge(usage: Usage | undefined): Ending;
};

/** The most that a call can cost, or why it cannot be allowed. */
export async function quoteCall(call: Call, now: Date): Promise<Outcome<Quote>> {
  const { provider, format, model, body } = call;
  const demand = format.readDemand(body);
  for (const [allowance, name] of demand.needs) {
    if (provider.allows.includes(allowance)) continue;
    return refusal(
      `"${storable(name)}" would go around the Door or the budget. The owner can allow "${ALLOWANCES[allowance]}" for ${provider.name}`,
    );
  }

  const price = await findPrice(provider, model, now);
  if (!price) return refusal(`${model} has no price at ${provider.name}. The owner can give it one`);
  const tiers = tiersFor(price, demand.tier);
  if (tiers.length === 0)
    return failure("forbidden", `${model} has no price on the "${storable(demand.tier ?? "")}" tier.`);

  const long = call.longContext || price.contextTokens === MILLION;
  const window = long ? Math.max(price.contextTokens ?? 0, LONG_WINDOW) : price.contextTokens;
  const runsTools = demand.needs.size > 0;
  const unseen = demand.unseenInput || runsTools;
  if (unseen && window === undefined)
    return refusal(
      `This call has input that cannot be counted, and ${model}'s context window is not known. The owner can give it with the model's price`,
    );

  const natural = window !== undefined && window <= SMALL_WINDOW ? window : undefined;
  const limit = demand.outputLimit ?? natural ?? provider.outputTokens;
  const imposed = demand.outputLimit === undefined && natural === undefined ? limit : undefined;
  const text = JSON.stringify(format.complete(body, imposed, price.vendor));
  // No token is shorter than a byte, even once a tokeniser has spelt out ligatures and the like.
  const bytes = Math.max(Buffer.byteLength(text), Buffer.byteLength(text.normalize("NFKC")));
  const counted = unseen ? Infinity : bytes + FRAMING_TOKENS + demand.extraInput;
  const bound = {
    input: Math.min(counted, window ?? Infinity) + demand.imageTokens,
    output: (limit + demand.extraOutput) * demand.answers,
    writesCache: demand.writesCache || runsTools,
    searches: runsTools ? SEARCHES : 0,
  };

  function charge(usage: Usage | undefined): Ending {
    const rates = usage && price!.tiers.get(standardName(usage.tier ?? demand.tier));
    // Some compatible servers report noughts in place of a count.
    if (!usage || !rates || usage.input === 0) return { basis: "no_usage" };
    const cost = fromUnits(costOf(usage, rates));
    return { basis: "usage", cost, inputTokens: usage.input, outputTokens: usage.output };
  }
  return { ok: true, value: { text, worst: fromUnits(worstCost(bound, tiers)), charge } };
}

/** The tiers that may serve a call. One that cannot be had falls back to the default. */
function tiersFor({ tiers }: Price, asked: string | undefined): Rates[] {
  if (asked === undefined) return [...tiers.values()];
  const rates = tiers.get(standardName(asked));
  return rates ? [rates, tiers.get("default")!] : [];
}

function standardName(tier: string | undefined): string {
  return tier === undefined || ["auto", "standard", "on_demand"].includes(tier) ? "default" : tier;
}

function refusal(reason: string): Failure {
  return failure("forbidden", `${reason}, under Connections, Models.`);
}
