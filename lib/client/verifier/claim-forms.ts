// The one spelling of each claim, whether it is made from entries or from a row.
import type { FactsOf } from "@/lib/contract/entries/catalogue";
import { canonicalJson } from "@/lib/proof/canonical";
import type { Claim } from "./claims";

export type Under = FactsOf<"draft.approved">["under"];
export type Standing = Pick<FactsOf<"person.added">, "kind" | "active" | "grants" | "accessUntil">;
export type Fields = Record<string, unknown>;

export type Approval = {
  id: string;
  revisionId: string;
  payloadHash: string;
  personId: string;
  under: Under;
  total: string | undefined;
  expiresAt: number;
};

export type Position = { id: string; revision: number; payloadHash: string; state: string };

/** For what is rare enough that its speed does not matter. */
export function claim(about: string, id: string | number, value: unknown): Claim {
  return { about, id: String(id), says: canonicalJson(value) };
}

export function draftClaim({ id, revision, payloadHash, state }: Position): Claim {
  return { about: "Draft", id, says: `${state} at revision ${revision}, with hash ${payloadHash}` };
}

export function originClaim(id: string, kind: string, agentId: string): Claim {
  return { about: "The origin of draft", id, says: `${kind} from ${agentId}` };
}

export function revisionClaim(id: string, payloadHash: string, authorId: string): Claim {
  return { about: "Revision", id, says: `hash ${payloadHash}, by ${authorId}` };
}

export function payloadClaim(id: string, payloadHash: string): Claim {
  return { about: "The payload of revision", id, says: `hash ${payloadHash}` };
}

export function contextClaim(id: string, context: unknown): Claim {
  return claim("The evidence and context of revision", id, context);
}

export function approvalClaim(approval: Approval, isVoid: boolean): Claim {
  const { id, revisionId, payloadHash, personId, under, total = "none", expiresAt } = approval;
  const scopes = under.map(({ scope, via }) => (via ? `${scope} via ${via}` : scope)).join();
  const says = `${isVoid ? "void" : "given"}, by ${personId} of ${revisionId}, hash ${payloadHash}, under ${scopes}, total ${total}, until ${expiresAt}`;
  return { about: "Approval", id, says };
}

export function releaseClaim(id: string, payloadHash: string, approvals: string[], at: number): Claim {
  return {
    about: "The release of revision",
    id,
    says: `hash ${payloadHash}, on [${approvals.join()}], at ${at}`,
  };
}

export function standingClaim(id: string, { kind, active, grants, accessUntil }: Standing): Claim {
  return claim("The authority of person", id, {
    kind,
    active,
    grants,
    accessUntil: accessUntil ?? undefined,
  });
}

/** An entry leaves out what is empty, and a row does not. */
export function particularsClaim(id: string, person: Fields): Claim {
  const { name, identities, tags = [], timeZone = null, hours = null, leave = [] } = person;
  return claim("Person", id, { name, identities, tags, timeZone, hours, leave });
}

export function agentClaim(id: string, { name, address, may }: Fields): Claim {
  return claim("Agent", id, { name, address, may });
}

export type Loan = { fromId: string; toId: string; scopes: string[]; startsAt: number; endsAt: number };

export function delegationClaim(id: string, { fromId, toId, scopes, startsAt, endsAt }: Loan): Claim {
  return claim("Delegation", id, { fromId, toId, scopes: scopes.toSorted(), startsAt, endsAt });
}
