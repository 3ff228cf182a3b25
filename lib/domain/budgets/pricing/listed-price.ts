import type * as PriceList from "@pydantic/genai-prices";
import { toUnits } from "@/lib/contract/money";
import type { Provider } from "../providers/provider-changes";
import type { Kind, Price, Rate, Rates } from "./price";

const KINDS: Record<string, Kind> = {
  input_mtok: "input",
  cache_read_mtok: "cacheRead",
  cache_write_mtok: "cacheWrite",
  cache_write_1h_mtok: "cacheWriteLong",
  input_audio_mtok: "audioIn",
  input_image_mtok: "imageIn",
  output_mtok: "output",
  output_reasoning_mtok: "reasoning",
  output_audio_mtok: "audioOut",
  output_image_mtok: "imageOut",
  requests_kcount: "request",
  web_searches_kcount: "webSearch",
  storage_searches_kcount: "fileSearch",
};

/** Discounts that usage does not report apart. Leaving them out can only overstate a cost. */
const PASSED_OVER = /^cache_(audio|image)_read_mtok$/;

/** A megabyte of data, which an installation that calls no model never loads. It is never fetched. */
function loadList(): Promise<typeof PriceList> {
  return import("@pydantic/genai-prices");
}

type Place = Pick<Provider, "baseUrl" | "api">;

/** Who sells at this address. At one that the list does not know, such as a company's proxy, the model's maker. */
export async function findVendor({ baseUrl }: Place, modelId: string): Promise<string | undefined> {
  const { findProvider } = await loadList();
  return (findProvider({ providerApiUrl: baseUrl }) ?? findProvider({ modelId }))?.id;
}

export async function listedPrice(place: Place, model: string, timestamp: Date): Promise<Price | undefined> {
  const { calcPrice } = await loadList();
  const options = { providerId: (await findVendor(place, model)) ?? place.api, timestamp };
  const found = calcPrice({}, model, options);
  const standard = found && toRates(found.model_price);
  if (!standard) return undefined;

  const tiers = new Map([["default", standard]]);
  for (const { when } of found.model.price_variants ?? []) {
    if (!when.service_tier) continue;
    const variant = calcPrice({}, model, { ...options, priceContext: when });
    const rates = variant && toRates(variant.model_price);
    if (rates) tiers.set(when.service_tier, rates);
  }
  return { tiers, contextTokens: found.model.context_window, vendor: found.provider.id };
}

/** Nothing if the model is charged in a unit that cannot be bounded here, such as hours of audio. */
function toRates(listed: PriceList.ModelPrice): Rates | undefined {
  const rates: Partial<Rates> = {};
  for (const [key, price] of Object.entries(listed)) {
    if (price === undefined || PASSED_OVER.test(key)) continue;
    const kind = KINDS[key];
    if (!kind) return undefined;
    rates[kind] = toRate(price, key.endsWith("_kcount") ? 1000n : 1n);
  }
  const { input, output } = rates;
  return input && output && { ...rates, input, output };
}

function toRate(price: NonNullable<PriceList.ModelPrice[string]>, times: bigint): Rate {
  const exact = (amount: number): bigint => toUnits(amount.toFixed(9)) * times;
  if (typeof price === "number") return { base: exact(price), steps: [] };
  const steps = price.tiers.map((tier) => ({ from: tier.start, rate: exact(tier.price) }));
  return { base: exact(price.base), steps: steps.toSorted((a, b) => a.from - b.from) };
}
