import { toUnits } from "@/lib/contract/money";
import type { OwnPrice } from "@/lib/contract/provider";
import type { Provider } from "../providers/provider-changes";
import { findVendor, listedPrice } from "./listed-price";
import { flatRate, type Price, type Rate, type Rates, scaleRate } from "./price";

/** The owner's price for exactly this model, else the listed one. */
export async function findPrice(provider: Provider, model: string, now: Date): Promise<Price | undefined> {
  const listed = await listedPrice(provider, model, now);
  const own = provider.prices.find((price) => price.model === model);
  const price = own
    ? {
        tiers: new Map([["default", ownRates(own, provider, listed?.tiers.get("default"))]]),
        contextTokens: own.contextTokens ?? listed?.contextTokens,
        vendor: listed?.vendor ?? (await findVendor(provider, model)),
      }
    : listed;
  return price && provider.api === "anthropic" ? withUsOnly(price) : price;
}

function ownRates(own: OwnPrice, { api }: Provider, listed: Rates | undefined): Rates {
  const rate = (amount: string): Rate => flatRate(toUnits(amount));
  const input = rate(own.input);
  const { request, webSearch, fileSearch, audioIn, audioOut, imageIn, imageOut } = listed ?? {};
  // Where writing to the cache is charged, it costs a quarter more than input, or double for an hour's keep.
  const charged = api === "anthropic" || listed?.cacheWrite !== undefined;
  const usual = charged ? scaleRate(input, 125n) : undefined;
  return {
    input,
    output: rate(own.output),
    cacheRead: own.cacheRead ? rate(own.cacheRead) : undefined,
    cacheWrite: own.cacheWrite ? rate(own.cacheWrite) : usual,
    cacheWriteLong: api === "anthropic" ? scaleRate(input, 200n) : undefined,
    request,
    webSearch,
    fileSearch,
    audioIn,
    audioOut,
    imageIn,
    imageOut,
  };
}

/** Anthropic charges a tenth more for a call that is kept within the United States. The list leaves that out. */
function withUsOnly(price: Price): Price {
  const standard = price.tiers.get("default")!;
  const dearer = Object.entries<Rate | undefined>(standard).map(([kind, rate]) => [
    kind,
    rate && scaleRate(rate, 110n),
  ]);
  return { ...price, tiers: new Map([...price.tiers, ["us", Object.fromEntries(dearer) as Rates]]) };
}
