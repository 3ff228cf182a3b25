import { personLeave } from "@/lib/contract/directory-changes";
import { MOST_LEAVE } from "@/lib/contract/person";
import { id } from "@/lib/contract/text";
import { accept, decline, declineField } from "../record/decision";
import { defineVerb } from "../record/verb";
import { declineUnlessRecent } from "./caller";
import { readCompany } from "./company";
import { addDelegation, periodOf } from "./delegation-changes";
import { findPerson } from "./find-person";
import { changePerson, entryOf } from "./person-changes";

/** With a `delegateId`, that person covers all of their scopes for the same days. */
export const addLeave = defineVerb({
  name: "add leave",
  input: personLeave.safeExtend({ delegateId: id.optional() }),
  who: ["owner"],
  facts: async (read, { personId, delegateId }) => ({
    person: await findPerson(read, { personId }),
    delegate: delegateId ? await findPerson(read, { personId: delegateId }) : undefined,
    company: await readCompany(read),
  }),
  decide({ person, delegate, company }, { from, to }, now, caller) {
    if ("outcome" in person) return person;
    if (person.leave.some((taken) => taken.from <= to && from <= taken.to)) {
      return declineField("from", `${person.name} already has leave on some of those days.`);
    }
    if (person.leave.length >= MOST_LEAVE) {
      return decline(
        "too_large",
        `An entry keeps at most ${MOST_LEAVE} periods of leave. Remove an old one.`,
      );
    }
    const leave = [...person.leave, { from, to }].sort((a, b) => a.from.localeCompare(b.from));
    const { effects } = changePerson(person, { ...entryOf(person), leave });
    if (!delegate) return accept(null, effects);

    if ("outcome" in delegate) return delegate;
    const scopes = person.grants.map(({ scope }) => scope);
    if (scopes.length === 0) return declineField("delegateId", `${person.name} has no scope to cover.`);
    const cover =
      declineUnlessRecent(caller, now) ??
      addDelegation({ lender: person, delegate, scopes, ...periodOf({ from, to }, person, company) }, now);
    return cover.outcome.ok
      ? accept(null, [...effects, ...cover.effects])
      : { outcome: cover.outcome, effects: [] };
  },
});
