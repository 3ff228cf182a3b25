import { Temporal } from "temporal-polyfill";
import type { DayRange } from "@/lib/contract/person";
import { newId } from "@/lib/platform/ids";
import { REASSESS } from "../drafts/jobs";
import { accept, type Decision, decline, declineField } from "../record/decision";
import { type Effect, entry, insert, job, remove } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { isEmail } from "./identity";
import { grantFacts } from "./person-changes";

type Person = Row<"Person">;
type Delegation = Row<"Delegation">;
type Period = Pick<Delegation, "startsAt" | "endsAt">;

/** From the start of the first of a person's own days to the end of the last. */
export function periodOf({ from, to }: DayRange, person: Person, company: Row<"Company">): Period {
  const startOf = (day: Temporal.PlainDate): Date =>
    new Date(day.toZonedDateTime(person.timeZone ?? company.timeZone).epochMilliseconds);
  return {
    startsAt: startOf(Temporal.PlainDate.from(from)),
    endsAt: startOf(Temporal.PlainDate.from(to).add({ days: 1 })),
  };
}

/** What a person has lent or borrowed that is running or still to come. */
export async function unfinishedDelegations(read: Read, personId: string): Promise<Delegation[]> {
  const lent = await read.all("Delegation", { fromId: personId });
  const borrowed = await read.all("Delegation", { toId: personId });
  return [...lent, ...borrowed].filter(({ endsAt }) => endsAt > read.now);
}

export function addDelegation(
  { lender, delegate, scopes, ...period }: Period & { lender: Person; delegate: Person; scopes: string[] },
  now: Date,
): Decision<{ id: string }> {
  if (lender.kind === "owner") return decline("wrong_state", "The owner's authority cannot be delegated.");
  const lacking = scopes.find((scope) => !lender.grants.some((grant) => grant.scope === scope));
  if (lacking) {
    return declineField(
      "scopes",
      `${lender.name} does not hold ${lacking} in their own right, so cannot lend it.`,
    );
  }
  if (delegate.kind !== "staff" || delegate.id === lender.id) {
    return declineField("delegateId", "Choose another member of staff.");
  }
  if (!delegate.identities.some(isEmail)) {
    return declineField("delegateId", `${delegate.name} needs an e-mail address, to sign in with.`);
  }
  if (period.endsAt <= now) return declineField("to", "That day has passed.");

  const id = newId("dlg", now);
  const named = [...new Set(scopes)];
  return accept({ id }, [
    insert("Delegation", {
      id,
      fromId: lender.id,
      toId: delegate.id,
      scopes: named,
      ...period,
      createdAt: now,
    }),
    entry("delegation.made", {
      person: delegate.id,
      facts: {
        delegation: id,
        lender: lender.id,
        grants: grantFacts(lender.grants.filter(({ scope }) => named.includes(scope))),
        startsAt: period.startsAt.toISOString(),
        endsAt: period.endsAt.toISOString(),
      },
      detail: { before: null, after: { scopes: named } },
    }),
    // An approval that is still unused when the delegation runs out goes back to the inbox then, not at release.
    job(REASSESS.task, {}, { runAt: period.endsAt, key: `reassess ${period.endsAt.toISOString()}` }),
  ]);
}

export function removeDelegation(delegation: Delegation, reason: string): Effect[] {
  const { id, fromId, toId, scopes } = delegation;
  return [
    remove("Delegation", delegation),
    entry("delegation.ended", {
      person: toId,
      facts: { delegation: id, lender: fromId },
      detail: { before: { scopes }, after: null, reason },
    }),
    REASSESS,
  ];
}
