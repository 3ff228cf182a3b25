// The one place where a Directory entry becomes rows and a Record entry, whichever verb changes it.
import type { FactsOf } from "@/lib/contract/entries/catalogue";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Grant, PersonEntry } from "@/lib/contract/person";
import { newId } from "@/lib/platform/ids";
import { nameKey } from "../door/text/sign-off";
import { REASSESS } from "../drafts/jobs";
import { type Effect, entry, insert, remove, update } from "../record/effects";
import type { Row } from "../record/rows";
import { broaden, normaliseIdentity, splitIdentity } from "./identity";
import { scopeId } from "./standing";

type Person = Row<"Person">;
export type PersonChange = { person: Person; effects: Effect[] };

/** An entry as it is stored: identities in their one spelling, and each band with its currency. */
export function normaliseEntry(
  given: PersonEntry,
  company: { country: string; currency: string },
): Outcome<PersonEntry> {
  const identities = new Set<string>();
  for (const text of given.identities) {
    // A mail program copies an address as "Nina Okafor <nina@example.com>".
    const bare = /^[^<>@]*<([^<>]+)>$/.exec(text.trim())?.[1] ?? text;
    const identity = normaliseIdentity(bare, company.country);
    if (!identity) {
      return failure(
        "invalid",
        `${given.name}: "${text}" is not an e-mail address, a phone number or a handle.`,
      );
    }
    identities.add(identity);
  }
  const scopes = given.scopes?.map(({ scope, upTo, currency = company.currency }) =>
    upTo ? { scope, upTo, currency } : { scope },
  );
  return { ok: true, value: { ...given, identities: [...identities], scopes } };
}

/** A person in the company file's form, leaving out what is empty. */
export function entryOf(person: Person): PersonEntry {
  const { name, kind, identities, grants, tags, timeZone, hours, leave, accessUntil } = person;
  return {
    name,
    kind,
    identities,
    ...(grants.length > 0 && { scopes: grants }),
    ...(tags.length > 0 && { tags }),
    ...(timeZone && { timeZone }),
    ...(hours && { hours }),
    ...(leave.length > 0 && { leave }),
    ...(accessUntil && { accessUntil }),
  };
}

/** `given` must be normalised, and its identities nobody else's. */
export function addPerson(given: PersonEntry, now: Date): PersonChange {
  const person = { id: newId("per", now), ...columnsOf(given), active: true, version: 1, createdAt: now };
  return { person, effects: [insert("Person", person), ...consequences("person.added", null, person)] };
}

/** `given` must be normalised, and its identities nobody else's. An inactive person's identities are free. */
export function changePerson(before: Person, given: PersonEntry, active = true, reason = ""): PersonChange {
  const person = { ...before, ...columnsOf(given), active, version: before.version + 1 };
  const type = before.active && !active ? "person.offboarded" : "person.changed";
  return {
    person,
    effects: [update("Person", before, person), ...consequences(type, before, person, reason)],
  };
}

function columnsOf(given: PersonEntry): Omit<Person, "id" | "active" | "version" | "createdAt"> {
  const key = nameKey(given.name);
  return {
    name: given.name,
    nameKey: key,
    firstNameKey: nameKey(given.name.split(/\s/)[0]!),
    kind: given.kind,
    identities: given.identities,
    tags: [...new Set(given.tags)],
    timeZone: given.timeZone ?? null,
    hours: Object.values(given.hours ?? {}).some((shifts) => shifts.length > 0) ? given.hours! : null,
    leave: given.leave ?? [],
    grants: given.scopes ?? [],
    accessUntil: given.accessUntil ?? null,
  };
}

function consequences(
  type: "person.added" | "person.changed" | "person.offboarded",
  before: Person | null,
  person: Person,
  reason = "",
): Effect[] {
  const had = before?.active ? before.identities : [];
  const has = person.active ? person.identities : [];
  const claim = (id: string): Row<"Identity"> => ({
    id,
    broad: broaden(id),
    ...splitIdentity(id),
    personId: person.id,
  });
  return [
    ...had.filter((id) => !has.includes(id)).map((id) => remove("Identity", claim(id))),
    ...has.filter((id) => !had.includes(id)).map((id) => insert("Identity", claim(id))),
    entry(type, {
      person: person.id,
      facts: {
        kind: person.kind,
        active: person.active,
        grants: grantFacts(person.grants),
        accessUntil: person.accessUntil ?? undefined,
      },
      detail: { before: before && entryOf(before), after: entryOf(person), ...(reason && { reason }) },
    }),
    REASSESS,
  ];
}

/** Grants as a leaf holds them. */
export function grantFacts(grants: Grant[]): FactsOf<"person.added">["grants"] {
  return grants.map(({ scope, upTo, currency }) => ({
    scope: scopeId(scope),
    upTo: upTo && currency ? { amount: upTo, currency } : undefined,
  }));
}
