import { z } from "zod";
import { sha256 } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { remove } from "../record/effects";
import { defineVerb } from "../record/verb";
import { findMember } from "./find-member";

/** Uses a link up. Answers null if it is unknown or expired, or if its address is no longer that person's to sign in with. */
export const redeemLink = defineVerb({
  name: "use a sign-in link",
  input: z.strictObject({ hash: sha256 }),
  who: ["nobody"],
  async facts(read, { hash }) {
    const link = await read.one("SignInLink", { id: hash });
    return link && { link, person: await findMember(read, link.address) };
  },
  decide(found, _input, now) {
    if (!found) return accept(null);
    const { link, person } = found;
    return accept(person?.id === link.personId && now < link.expiresAt ? link : null, [
      remove("SignInLink", link),
    ]);
  },
});
