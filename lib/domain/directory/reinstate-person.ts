import { z } from "zod";
import { id } from "@/lib/contract/text";
import { decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { entryOf } from "./person-changes";
import { reviewEntry, saveEntry } from "./review-entry";

/** Brings an entry back under its old history, without the scopes that offboarding took. */
export const reinstatePerson = defineVerb({
  name: "reinstate a person",
  input: z.strictObject({ personId: id }),
  who: ["owner"],
  async facts(read, { personId }) {
    const person = await read.one("Person", { id: personId, active: false });
    if (!person) return decline("not_found", "There is no such offboarded person.");
    if (person.identities.length === 0) return decline("wrong_state", "This person has been erased.");
    return reviewEntry(read, { ...entryOf(person), scopes: [] }, person);
  },
  decide: (review, _input, now, caller) => saveEntry(review, now, caller),
});
