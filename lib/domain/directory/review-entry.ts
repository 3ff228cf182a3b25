// The checks that every change to a person's entry passes, whichever editor made it.
import { parseInput } from "@/lib/contract/outcome";
import { type PersonEntry, personEntry } from "@/lib/contract/person";
import { nameKey } from "../door/text/sign-off";
import { accept, type Decision, declineField } from "../record/decision";
import { remove } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { type Caller, declineUnlessRecent } from "./caller";
import { readCompany } from "./company";
import { broaden, isEmail } from "./identity";
import { addPerson, changePerson, entryOf, normaliseEntry } from "./person-changes";
import { maySignIn, widensAccess } from "./widens-access";

type Person = Row<"Person">;

export type Review =
  | Decision<never>
  | { before?: Person; entry: PersonEntry; widens: boolean; deadLinks: Row<"SignInLink">[] };

export async function reviewEntry(read: Read, given: unknown, before?: Person): Promise<Review> {
  const parsed = parseInput(personEntry, given);
  if (!parsed.ok) return { outcome: parsed, effects: [] };
  const normalised = normaliseEntry(parsed.value, await readCompany(read));
  if (!normalised.ok) {
    return { outcome: { ...normalised, fields: { identities: normalised.message } }, effects: [] };
  }
  const entry = normalised.value;
  if ((entry.kind === "owner") !== (before?.kind === "owner")) {
    return declineField("kind", "There is always exactly one owner. Transfer ownership instead.");
  }
  const borrowed = before ? await read.all("Delegation", { toId: before.id }) : [];
  const borrows = borrowed.some(({ endsAt }) => endsAt > read.now);
  if (maySignIn(entry, borrows) && !entry.identities.some(isEmail)) {
    return declineField("identities", `${entry.name} needs an e-mail address, to sign in with.`);
  }
  const clash = (await findClash(read, entry, before)) ?? (await findBadGrant(read, entry));
  if (clash) return clash;
  const links = before ? await read.all("SignInLink", { personId: before.id }) : [];
  return {
    before,
    entry,
    widens: widensAccess(before?.active ? entryOf(before) : null, entry, borrows),
    deadLinks: links.filter(({ address }) => !entry.identities.includes(address)),
  };
}

async function findClash(
  read: Read,
  { name, identities }: PersonEntry,
  before?: Person,
): Promise<Decision<never> | undefined> {
  for (const id of identities) {
    const claim = await read.one("Identity", { id });
    if (!claim || claim.personId === before?.id) continue;
    const holder = await existing(read, "Person", claim.personId);
    return declineField("identities", `${id} already belongs to ${holder.name}.`);
  }
  // The Door would refuse all that such an agent submits, so say so now.
  const had = before?.active ? before : undefined;
  const added = identities.filter((id) => !had?.identities.includes(id)).map(broaden);
  for (const agent of await read.all("Agent", { retired: false })) {
    if (nameKey(name) !== had?.nameKey && nameKey(name) === nameKey(agent.name)) {
      return declineField(
        "name",
        `An agent is called ${agent.name}. Rename it first, or give a fuller name.`,
      );
    }
    if (added.includes(broaden(agent.address))) {
      return declineField("identities", `${agent.address} is the address of the agent ${agent.name}.`);
    }
  }
  return undefined;
}

async function findBadGrant(read: Read, { scopes = [] }: PersonEntry): Promise<Decision<never> | undefined> {
  for (const grant of scopes) {
    const { scope, currency } = grant;
    if (!(await read.one("Scope", { id: scope }))) {
      return declineField("scopes", `There is no scope called ${scope}.`);
    }
    const rivals = scopes.filter((other) => other !== grant && other.scope === scope);
    if (rivals.some((other) => !currency || other.currency === currency)) {
      return declineField("scopes", `Give ${scope} either no limit, or one limit for each currency.`);
    }
  }
  return undefined;
}

/** Saves a reviewed entry. One that hands out access needs a recent sign-in. */
export function saveEntry(review: Review, now: Date, caller: Caller): Decision<{ id: string }> {
  if ("outcome" in review) return review;
  const { before, entry, widens, deadLinks } = review;
  const tooLongAgo = widens && declineUnlessRecent(caller, now);
  if (tooLongAgo) return tooLongAgo;
  const { person, effects } = before ? changePerson(before, entry) : addPerson(entry, now);
  return accept({ id: person.id }, [...effects, ...deadLinks.map((link) => remove("SignInLink", link))]);
}
