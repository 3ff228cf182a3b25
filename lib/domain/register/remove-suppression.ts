import { z } from "zod";
import { label, prose } from "@/lib/contract/text";
import { readCompany } from "../directory/company";
import { accept, decline } from "../record/decision";
import { entry, remove } from "../record/effects";
import { defineVerb } from "../record/verb";
import { isUnreadable, suppressionValue, unreadable } from "./suppression";

export const removeSuppression = defineVerb({
  name: "take something off the suppression list",
  input: z.strictObject({ value: label(254), reason: prose(500).trim().default("") }),
  who: ["owner", "system"],
  needsRecentSignIn: true,

  async facts(read, { value }) {
    const { country } = await readCompany(read);
    const listed = suppressionValue(value, country) ?? value;
    return (
      (await read.one("Suppression", { value: listed })) ??
      read.one("Suppression", { value: unreadable(listed) })
    );
  },

  decide(listed, { reason }) {
    if (!listed) return decline("not_found", "That is not on the suppression list.");
    const { id, value } = listed;
    return accept(null, [
      remove("Suppression", listed),
      entry("suppression.removed", {
        facts: { suppression: id, loosened: true },
        subject: id,
        detail: { value: isUnreadable(value) ? "an erased address" : value, reason },
      }),
    ]);
  },
});
