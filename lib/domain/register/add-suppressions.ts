import { z } from "zod";
import { failure } from "@/lib/contract/outcome";
import { label } from "@/lib/contract/text";
import { readCompany } from "../directory/company";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addSuppression, suppressionValue } from "./suppression";

export const MOST_SUPPRESSIONS_AT_ONCE = 500;

/** What is on the list already keeps its first reason. */
export const addSuppressions = defineVerb({
  name: "add to the suppression list",
  input: z.strictObject({
    entries: z
      .array(z.strictObject({ value: label(254), reason: label(500) }))
      .min(1)
      .max(MOST_SUPPRESSIONS_AT_ONCE),
  }),
  who: ["owner", "system"],

  async prepare(app, { entries }) {
    const { country } = await readCompany(app.read());
    const reasons = new Map<string, string>();
    for (const { value: given, reason } of entries) {
      const value = suppressionValue(given, country);
      if (!value) return failure("invalid", `“${given}” is not an address, a number or a domain.`);
      if (!reasons.has(value)) reasons.set(value, reason);
    }
    return { ok: true, value: [...reasons] };
  },

  facts: (read, entries) => Promise.all(entries.map(([value]) => read.one("Suppression", { value }))),

  decide(listed, entries, now) {
    const fresh = entries.filter((_, i) => !listed[i]);
    return accept(
      { added: fresh.length },
      fresh.flatMap(([value, reason]) => addSuppression(value, reason, now)),
    );
  },
});
