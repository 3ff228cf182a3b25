import { z } from "zod";
import { emailAddress } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";
import { findMember } from "./find-member";
import { linkRow, newLink } from "./link";

/** A one-time link for whoever runs the server to hand over. That they had it is on the Record. */
export const issueLink = defineVerb({
  name: "make a sign-in link",
  input: z.strictObject({ address: emailAddress.toLowerCase() }),
  who: ["operator"],
  prepare: (app, { address }) => Promise.resolve({ ok: true as const, value: { address, ...newLink(app) } }),
  facts: (read, { address }) => findMember(read, address),
  decide(person, link, now) {
    if (!person) {
      return decline(
        "not_found",
        `${link.address} cannot sign in: only the owner, auditors and staff with a scope can.`,
      );
    }
    return accept(link.url, [
      insert("SignInLink", linkRow(link, person.id, now)),
      entry("access.link_issued", { person: person.id, facts: {} }),
    ]);
  },
});
