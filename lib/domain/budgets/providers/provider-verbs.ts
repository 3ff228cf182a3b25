import { z } from "zod";
import { MOST_PRICES, modelName, type OwnPrice, ownPrice, providerEntry } from "@/lib/contract/provider";
import { id } from "@/lib/contract/text";
import { seal } from "@/lib/platform/vault";
import { checkScheme } from "../../connectors/check-scheme";
import { accept, type Decision, decline, declineField } from "../../record/decision";
import { entry, remove, update } from "../../record/effects";
import type { Read } from "../../record/read";
import { defineVerb } from "../../record/verb";
import { addProvider, NO_SUCH_PROVIDER, type Provider, viewProvider } from "./provider-changes";

async function readProvider(read: Read, given: { id?: string }): Promise<Provider | undefined> {
  return given.id ? read.one("Provider", { id: given.id }) : undefined;
}

/** Adds a provider or, given `id`, changes one. A blank key keeps the old one, which never goes to a new address. */
export const saveModelProvider = defineVerb({
  name: "set up a model provider",
  input: providerEntry
    .omit({ prices: true })
    .extend({ id: id.optional(), allowPrivate: z.boolean().default(false) }),
  who: ["owner"],
  needsRecentSignIn: true,

  prepare: ({ secrets }, given) =>
    Promise.resolve(
      checkScheme("baseUrl", given.baseUrl, given.allowPrivate) ?? {
        ok: true as const,
        value: { ...given, key: seal(secrets, given.key), blank: given.key === "" },
      },
    ),

  facts: async (read, given) => ({
    before: await readProvider(read, given),
    namesake: await read.one("Provider", { name: given.name }),
  }),

  decide({ before, namesake }, { id: given, blank, ...fields }, now): Decision<null> {
    if (given && !before) return decline("not_found", NO_SUCH_PROVIDER);
    if (namesake && namesake.id !== given) return declineField("name", "That name is taken.");
    if (blank && before?.baseUrl !== fields.baseUrl)
      return declineField("key", "Give the key for this address. If it needs none, type any word.");
    if (!before) return accept(null, addProvider({ ...fields, prices: [] }, now));
    const after = { ...before, ...fields, key: blank ? before.key : fields.key };
    return accept(null, [
      update("Provider", before, after),
      entry("provider.changed", {
        facts: { provider: before.id },
        detail: {
          name: after.name,
          before: viewProvider(before),
          after: viewProvider(after),
          newKey: !blank,
        },
      }),
    ]);
  },
});

export const removeModelProvider = defineVerb({
  name: "remove a model provider",
  input: z.strictObject({ id }),
  who: ["owner"],
  facts: readProvider,
  decide(provider) {
    if (!provider) return decline("not_found", NO_SUCH_PROVIDER);
    const told = entry("provider.removed", {
      facts: { provider: provider.id },
      detail: { name: provider.name },
    });
    return accept(null, [remove("Provider", provider), told]);
  },
});

/** A lower price stretches every budget, so it needs what raising one needs. */
export const setPrice = defineVerb({
  name: "set a model's price",
  input: ownPrice.extend({ id }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: readProvider,
  decide: (provider, { id: _id, ...price }) => reprice(provider, price.model, price),
});

export const removePrice = defineVerb({
  name: "remove a model's price",
  input: z.strictObject({ id, model: modelName }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: readProvider,
  decide: (provider, { model }) => reprice(provider, model, undefined),
});

function reprice(provider: Provider | undefined, model: string, after: OwnPrice | undefined): Decision<null> {
  if (!provider) return decline("not_found", NO_SUCH_PROVIDER);
  const before = provider.prices.find((price) => price.model === model);
  if (!before && !after) return decline("not_found", "That model has no price of your own.");
  const prices = [...provider.prices.filter((price) => price !== before), ...(after ? [after] : [])];
  if (prices.length > MOST_PRICES)
    return decline("too_large", `The limit is ${MOST_PRICES} prices a provider.`);
  return accept(null, [
    update("Provider", provider, { prices }),
    entry("provider.priced", {
      facts: { provider: provider.id },
      detail: { name: provider.name, model, before, after },
    }),
  ]);
}
