import { z } from "zod";
import { agentEntry } from "./agent";
import { budgetLimits } from "./budget";
import { channelEntry } from "./inbound";
import { LIMITS } from "./limits";
import { currencyCode } from "./money";
import { personEntry, scopeName, timeZone } from "./person";
import { providerEntry } from "./provider";
import { action, registerSettings } from "./register";
import { label, prose } from "./text";

export const companyEntry = z.strictObject({
  name: label(200),
  country: z.string().regex(/^[A-Z]{2}$/, "Give a two-letter country code in capitals, like GB"),
  timeZone,
  currency: currencyCode,
});

export const sourceEntry = z.strictObject({
  name: label(200),
  text: prose(LIMITS.sourceCharacters).regex(/\S/, "This cannot be blank"),
});

/** What `countersign init` reads. */
export const companyFile = z
  .strictObject({
    $schema: z.string().optional(),
    company: companyEntry,
    people: z
      .array(personEntry)
      .max(LIMITS.importRows)
      .refine(
        (people) => people.filter(({ kind }) => kind === "owner").length === 1,
        "Name exactly one owner",
      ),
    /** Scopes beyond the ready-made ones. */
    scopes: z.array(scopeName).default([]),
    agents: z.array(agentEntry).default([]),
    channels: z.array(channelEntry).default([]),
    actions: z.array(action).default([]),
    sources: z.array(sourceEntry).default([]),
    suppressed: z.array(label(254)).default([]),
    providers: z
      .array(providerEntry)
      .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "Name each provider once")
      .default([]),
    budgets: budgetLimits.prefault({}),
    register: registerSettings.omit({ actions: true }).prefault({}),
  })
  .meta({ title: "Countersign company file" });
export type CompanyFile = z.infer<typeof companyFile>;
