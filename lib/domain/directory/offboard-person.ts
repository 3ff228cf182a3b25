import { personAsRead, reason } from "@/lib/contract/directory-changes";
import { accept, decline } from "../record/decision";
import { entry, remove } from "../record/effects";
import { defineVerb } from "../record/verb";
import { passkeyRemoval } from "../sign-in/passkeys/remove-passkey";
import { removeDelegation, unfinishedDelegations } from "./delegation-changes";
import { findPerson } from "./find-person";
import { changePerson, entryOf } from "./person-changes";

/** Their approvals stop counting with this commit; the re-evaluation that it queues marks them void. */
export const offboardPerson = defineVerb({
  name: "offboard a person",
  input: personAsRead.extend({ reason }),
  who: ["owner"],
  facts: async (read, { personId, version }) => ({
    person: await findPerson(read, { personId, version }),
    sessions: await read.all("Session", { personId }),
    links: await read.all("SignInLink", { personId }),
    passkeys: await read.all("Passkey", { personId }),
    delegations: await unfinishedDelegations(read, personId),
  }),
  decide({ person, sessions, links, passkeys, delegations }, input) {
    if ("outcome" in person) return person;
    if (person.kind === "owner") {
      return decline("wrong_state", "The owner cannot be offboarded. Transfer ownership first.");
    }
    return accept(null, [
      ...changePerson(person, { ...entryOf(person), scopes: [] }, false, input.reason).effects,
      ...delegations.flatMap((delegation) => removeDelegation(delegation, "One of the two was offboarded.")),
      ...links.map((link) => remove("SignInLink", link)),
      ...passkeys.flatMap(passkeyRemoval),
      ...sessions.flatMap((session) => [
        remove("Session", session),
        entry("access.signed_out", { person: person.id, facts: { session: session.id } }),
      ]),
    ]);
  },
});
