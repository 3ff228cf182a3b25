import { personAsRead, reason } from "@/lib/contract/directory-changes";
import { accept, decline } from "../record/decision";
import { entry } from "../record/effects";
import { defineVerb } from "../record/verb";
import { removeDelegation, unfinishedDelegations } from "./delegation-changes";
import { findPerson } from "./find-person";
import { isEmail } from "./identity";
import { changePerson, entryOf } from "./person-changes";

/** One commit changes both entries. The old owner becomes staff with no scope, until the new one grants any. */
export const transferOwnership = defineVerb({
  name: "transfer ownership",
  input: personAsRead.extend({ reason }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, { personId, version }) => ({
    heir: await findPerson(read, { personId, version }),
    delegations: await unfinishedDelegations(read, personId),
  }),
  decide({ heir, delegations }, input, _now, { person: owner }) {
    if ("outcome" in heir) return heir;
    if (heir.kind !== "staff") return decline("wrong_state", "Ownership can pass only to a member of staff.");
    if (!heir.identities.some(isEmail)) {
      return decline("wrong_state", `${heir.name} needs an e-mail address, to sign in with.`);
    }
    return accept(null, [
      entry("person.made_owner", { person: heir.id, facts: {}, detail: { reason: input.reason } }),
      ...changePerson(owner, { ...entryOf(owner), kind: "staff", scopes: [] }).effects,
      ...changePerson(heir, { ...entryOf(heir), kind: "owner", scopes: [] }).effects,
      ...delegations.flatMap((delegation) =>
        removeDelegation(delegation, "One of the two became the owner."),
      ),
    ]);
  },
});
