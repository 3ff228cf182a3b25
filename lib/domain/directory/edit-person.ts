import { personEdit } from "@/lib/contract/directory-changes";
import { isColleague } from "@/lib/contract/person";
import { defineVerb } from "../record/verb";
import { findPerson } from "./find-person";
import { entryOf } from "./person-changes";
import { reviewEntry, saveEntry } from "./review-entry";

export const editPerson = defineVerb({
  name: "edit a person",
  input: personEdit,
  who: ["owner"],
  async facts(read, { personId, version, ...changes }) {
    const person = await findPerson(read, { personId, version });
    if ("outcome" in person) return person;
    const { scopes, accessUntil, ...rest } = entryOf(person);
    const kind = changes.kind ?? person.kind;
    // What only one kind of person can have goes when they stop being that kind.
    const kept = {
      ...rest,
      ...(isColleague(kind) && { scopes }),
      ...(kind === "auditor" && { accessUntil }),
    };
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const changed = Object.fromEntries(given.map(([field, value]) => [field, value ?? undefined]));
    return reviewEntry(read, { ...kept, ...changed }, person);
  },
  decide: (review, _input, now, caller) => saveEntry(review, now, caller),
});
