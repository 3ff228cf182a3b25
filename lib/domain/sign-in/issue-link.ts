import { z } from "zod";
import { after, MINUTE } from "@/lib/contract/duration";
import { emailAddress } from "@/lib/contract/text";
import { newSecret } from "@/lib/platform/ids";
import type { Installation } from "../installation";
import { accept, decline } from "../record/decision";
import { entry, insert } from "../record/effects";
import { defineVerb } from "../record/verb";
import { findMember } from "./find-member";
import { tokenHash } from "./token-hash";

export const LINK_MINUTES = 15;

export function newLink(app: Installation): { url: string; hash: string } {
  const token = newSecret("link");
  return { url: `${app.settings.appUrl}/sign-in/link?token=${token}`, hash: tokenHash(app, token) };
}

/** A one-time link for whoever runs the server to hand over. That they had it is on the Record. */
export const issueLink = defineVerb({
  name: "make a sign-in link",
  input: z.strictObject({ address: emailAddress.toLowerCase() }),
  who: ["operator"],
  prepare: (app, { address }) => Promise.resolve({ ok: true as const, value: { address, ...newLink(app) } }),
  facts: (read, { address }) => findMember(read, address),
  decide(person, { address, url, hash }, now) {
    if (!person) {
      return decline(
        "not_found",
        `${address} cannot sign in: only the owner, auditors and staff with a scope can.`,
      );
    }
    return accept(url, [
      insert("SignInLink", {
        id: hash,
        personId: person.id,
        address,
        expiresAt: after(now, LINK_MINUTES * MINUTE),
      }),
      entry("access.link_issued", { person: person.id, facts: {} }),
    ]);
  },
});
