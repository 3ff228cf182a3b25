import { z } from "zod";
import { companyEntry } from "@/lib/contract/company-file";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { emailAddress, label } from "@/lib/contract/text";
import { OPERATOR } from "../directory/caller";
import { isSetUp } from "../directory/company";
import { setUpCompany } from "../directory/set-up-company";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { isStamp, stamp } from "./token-hash";

const PURPOSE = "set-up";

/** Every process on one data folder prints the same link, and it dies when the company is made. */
export async function setUpLink(app: Installation): Promise<string | undefined> {
  return (await isSetUp(app.read()))
    ? undefined
    : `${app.settings.appUrl}/setup?token=${stamp(app, PURPOSE)}`;
}

export function isSetUpToken(app: Installation, token: unknown): token is string {
  return typeof token === "string" && isStamp(app, token, PURPOSE);
}

const setUpForm = companyEntry.extend({
  token: z.string(),
  ownerName: label(200),
  ownerAddress: z.string().trim().pipe(emailAddress),
});

/** Whoever has the token has read the server's terminal, and so acts as its operator. Answers the owner's id. */
export async function claimInstallation(app: Installation, input: unknown): Promise<Outcome<string>> {
  const form = parseInput(setUpForm, input);
  if (!form.ok) return form;
  const { token, ownerName, ownerAddress, ...company } = form.value;
  if (!isSetUpToken(app, token))
    return failure("forbidden", "Use the set-up link from the server's terminal.");
  const people = [{ name: ownerName, kind: "owner" as const, identities: [ownerAddress] }];
  const made = await perform(app, setUpCompany, OPERATOR, { company, people });
  return made.ok ? { ok: true, value: made.value.ownerId } : made;
}
