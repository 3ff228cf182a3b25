import { personGrants } from "@/lib/contract/directory-changes";
import { decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { findPerson } from "./find-person";
import { entryOf } from "./person-changes";
import { reviewEntry, saveEntry } from "./review-entry";

/** Replaces all that a person holds. Taking away never waits for a new sign-in; giving does. */
export const grantScopes = defineVerb({
  name: "change a person's scopes",
  input: personGrants,
  who: ["owner"],
  async facts(read, { scopes, ...asRead }) {
    const person = await findPerson(read, asRead);
    if ("outcome" in person) return person;
    if (person.kind === "owner") return decline("wrong_state", "The owner already covers everything.");
    return reviewEntry(read, { ...entryOf(person), scopes }, person);
  },
  decide: (review, _input, now, caller) => saveEntry(review, now, caller),
});
