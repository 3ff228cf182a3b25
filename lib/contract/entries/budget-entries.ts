import { z } from "zod";
import { basis } from "../budget";
import { entryType, opaqueId } from "./entry-type";

const provider = { provider: opaqueId };
const spend = { spend: opaqueId, agent: opaqueId, run: opaqueId.optional(), reserved: z.string() };

/** Amounts are US dollars. */
export const BUDGET_ENTRIES = {
  "budget.changed": entryType("{actor} changed the budget of {name}", {
    agent: opaqueId.optional(),
    loosened: z.boolean(),
  }),
  "provider.added": entryType("{actor} added the model provider {name}", provider),
  "provider.changed": entryType("{actor} changed the model provider {name}", provider),
  "provider.priced": entryType("{actor} changed the price of {model} at {name}", provider),
  "provider.removed": entryType("{actor} removed the model provider {name}", provider),
  "spend.reserved": entryType("{actor} reserved ${reserved} for {purpose}", spend),
  "spend.settled": entryType("{actor} settled {purpose} at ${cost}", {
    ...spend,
    cost: z.string(),
    basis,
    inputTokens: z.int().optional(),
    outputTokens: z.int().optional(),
  }),
  "spend.refused": entryType("{actor} was refused spending on {purpose}", {
    code: z.string(),
    run: opaqueId.optional(),
  }),
};
