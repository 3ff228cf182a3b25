import { z } from "zod";
import { must } from "@/lib/contract/outcome";
import { log } from "@/lib/platform/log";
import { SYSTEM } from "../directory/caller";
import { readCompany } from "../directory/company";
import { mailServerUrl } from "../dispatch/mail-server";
import type { Installation } from "../installation";
import { sendOwnMail } from "../notices/own-mail";
import { accept } from "../record/decision";
import { entry, insert } from "../record/effects";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { findMember } from "./find-member";
import { INVITATION_DAYS, LINK_MINUTES, linkRow, newLink } from "./link";

const order = z.object({
  address: z.string(),
  next: z.string().optional(),
  invitedBy: z.string().optional(),
});
type Order = z.infer<typeof order>;

export const makeLinkToSend = defineVerb({
  name: "send a sign-in link",
  input: order,
  who: ["system"],
  async prepare(app, { address, next, invitedBy }) {
    const printed = !(await mailServerUrl(app));
    const link = { address, invitation: invitedBy !== undefined, ...newLink(app, next) };
    return { ok: true as const, value: { link, printed } };
  },
  facts: (read, { link }) => findMember(read, link.address),
  decide(person, { link, printed }, now) {
    if (!person) return accept(null);
    return accept({ url: link.url, printed, personId: person.id }, [
      insert("SignInLink", linkRow(link, person.id, now)),
      entry(printed ? "access.link_printed" : "access.link_mailed", { person: person.id, facts: {} }),
    ]);
  },
});

/** The worker's half of asking for a link. With no mail server, the link is printed and kept nowhere. */
export async function sendLink(
  app: Installation,
  payload: unknown,
  print: (text: string) => void,
): Promise<void> {
  const asked = order.parse(payload);
  if (!(await findMember(app.read(), asked.address))) return;
  const made = must(await perform(app, makeLinkToSend, SYSTEM, asked));
  if (!made) return;
  if (made.printed)
    return print(
      `\nThere is no mail server, so here is the sign-in link for ${asked.address}:\n\n  ${made.url}\n`,
    );

  const { name } = await readCompany(app.read());
  const result = await sendOwnMail(app, {
    to: [asked.address],
    secret: true,
    ...letter(asked, name, made.url),
  });
  // Not tried again: by then the person has asked for another, or the link has expired.
  if (result.outcome !== "sent") {
    // The server's own reply is left out, since it often quotes the address.
    log.error(
      { person: made.personId, outcome: result.outcome },
      "A sign-in link was not sent; `countersign sign-in` prints one",
    );
  }
}

function letter({ invitedBy }: Order, company: string, url: string): { subject: string; text: string } {
  if (invitedBy === undefined) {
    return {
      subject: `Sign in to Countersign at ${company}`,
      text: `Open this link to sign in:\n\n${url}\n\nIt works once, for ${LINK_MINUTES} minutes. If you did not ask for it, there is nothing to do.\n`,
    };
  }
  return {
    subject: `${invitedBy} has invited you to Countersign at ${company}`,
    text: `Countersign is where people at ${company} check what its AI agents want to send, pay or change. Open this link to sign in:\n\n${url}\n\nIt works once, for ${INVITATION_DAYS} days. After that, the same page offers you a new one.\n`,
  };
}
