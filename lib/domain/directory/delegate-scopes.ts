import { z } from "zod";
import { personLeave } from "@/lib/contract/directory-changes";
import { scopeName } from "@/lib/contract/person";
import { id } from "@/lib/contract/text";
import { defineVerb } from "../record/verb";
import { readCompany } from "./company";
import { addDelegation, periodOf } from "./delegation-changes";
import { findPerson } from "./find-person";

/** Lends some of `personId`'s own scopes, with their bands, for whole days in that person's time zone. */
export const delegateScopes = defineVerb({
  name: "delegate scopes",
  input: personLeave.safeExtend({
    delegateId: id,
    scopes: z.array(scopeName).min(1, "Choose at least one scope").max(100),
  }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, { personId, delegateId }) => ({
    lender: await findPerson(read, { personId }),
    delegate: await findPerson(read, { personId: delegateId }),
    company: await readCompany(read),
  }),
  decide({ lender, delegate, company }, { scopes, from, to }, now) {
    if ("outcome" in lender) return lender;
    if ("outcome" in delegate) return delegate;
    return addDelegation({ lender, delegate, scopes, ...periodOf({ from, to }, lender, company) }, now);
  },
});
