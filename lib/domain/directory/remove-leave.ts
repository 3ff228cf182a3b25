import { personLeave } from "@/lib/contract/directory-changes";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { readCompany } from "./company";
import { periodOf, removeDelegation, unfinishedDelegations } from "./delegation-changes";
import { findPerson } from "./find-person";
import { changePerson, entryOf } from "./person-changes";

/** Whatever they lent for exactly those days was cover for this leave, and ends with it. */
export const removeLeave = defineVerb({
  name: "remove leave",
  input: personLeave,
  who: ["owner"],
  facts: async (read, { personId }) => ({
    person: await findPerson(read, { personId }),
    delegations: await unfinishedDelegations(read, personId),
    company: await readCompany(read),
  }),
  decide({ person, delegations, company }, { from, to }) {
    if ("outcome" in person) return person;
    const leave = person.leave.filter((taken) => taken.from !== from || taken.to !== to);
    if (leave.length === person.leave.length)
      return decline("not_found", "That leave has already been removed.");
    const period = periodOf({ from, to }, person, company);
    const covers = delegations.filter(
      ({ fromId, startsAt, endsAt }) =>
        fromId === person.id && +startsAt === +period.startsAt && +endsAt === +period.endsAt,
    );
    return accept(null, [
      ...changePerson(person, { ...entryOf(person), leave }).effects,
      ...covers.flatMap((cover) => removeDelegation(cover, "The leave that it covered was removed.")),
    ]);
  },
});
