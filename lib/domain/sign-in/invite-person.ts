import { z } from "zod";
import { id } from "@/lib/contract/text";
import { isEmail } from "../directory/identity";
import { standingOf } from "../directory/standing";
import { mailServerUrl } from "../dispatch/mail-server";
import { accept, decline, deny, postpone } from "../record/decision";
import { entry, insert, job } from "../record/effects";
import { spendAllowance } from "../record/meter";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { type Admission, changeAdmission, readAdmission } from "./admission";
import { linkRow, newLink } from "./link";
import { LINK_ALLOWANCE } from "./request-link";

const CANNOT_SIGN_IN =
  "Only auditors and staff with a scope can be invited, and they need an e-mail address.";
const COPY = "copy an invitation";

export type Invitee = { person: Row<"Person">; address: string; admission: Admission };

/** The person, if an invitation would let them in. */
export async function readInvitee(read: Read, personId: string): Promise<Invitee | undefined> {
  const person = await read.one("Person", { id: personId });
  const address = person?.identities.find(isEmail);
  if (!person || !address || !(await standingOf(read, person)).role) return undefined;
  return { person, address, admission: await readAdmission(read, personId) };
}

/** Whoever sees a link can sign in as its person, so the owner sees one only for someone who has never been in. */
export function mayCopyInvitation({ signedInAt, copiedLinkId }: Admission): boolean {
  return !signedInAt && !copiedLinkId;
}

export const sendInvitation = defineVerb({
  name: "invite a person",
  input: z.strictObject({ personId: id }),
  who: ["owner"],
  async prepare(app, { personId }) {
    return { ok: true as const, value: { personId, hasMailServer: Boolean(await mailServerUrl(app)) } };
  },
  facts: async (read, { personId }) => ({
    invitee: await readInvitee(read, personId),
    meter: await read.one("Meter", { id: LINK_ALLOWANCE.prefix + personId }),
  }),
  decide({ invitee, meter }, { personId, hasMailServer }, now, owner) {
    if (!invitee) return decline("wrong_state", CANNOT_SIGN_IN);
    if (!hasMailServer) return decline("wrong_state", "There is no mail server to send an invitation with.");
    const spent = spendAllowance(meter, { ...LINK_ALLOWANCE, id: LINK_ALLOWANCE.prefix + personId }, now);
    if ("retryAt" in spent) {
      return postpone(
        "rate_limited",
        "Several invitations have just been sent. Give them time to arrive.",
        spent.retryAt,
      );
    }
    return accept(null, [
      spent.effect,
      changeAdmission(invitee.admission, { invitedAt: now }),
      entry("access.invited", { person: personId, facts: {} }),
      job("send_link", { address: invitee.address, invitedBy: owner.person.name }),
    ]);
  },
});

export const copyInvitation = defineVerb({
  name: COPY,
  input: z.strictObject({ personId: id }),
  who: ["owner"],
  needsRecentSignIn: true,
  async prepare(app, { personId }) {
    const hasMailServer = Boolean(await mailServerUrl(app));
    return { ok: true as const, value: { personId, hasMailServer, ...newLink(app) } };
  },
  facts: (read, { personId }) => readInvitee(read, personId),
  decide(invitee, { personId, hasMailServer, url, hash }, now) {
    if (!invitee) return decline("wrong_state", CANNOT_SIGN_IN);
    if (hasMailServer) return deny(COPY, "There is a mail server, so invitations go by e-mail.");
    if (!mayCopyInvitation(invitee.admission))
      return deny(COPY, "Only a new person's first invitation can be copied.");
    return accept(url, [
      insert("SignInLink", linkRow({ hash, address: invitee.address, invitation: true }, personId, now)),
      changeAdmission(invitee.admission, { invitedAt: now, copiedLinkId: hash }),
      entry("access.invitation_copied", { person: personId, facts: {} }),
    ]);
  },
});
