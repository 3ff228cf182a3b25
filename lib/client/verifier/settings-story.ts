// Follows the Directory and the Register through the entries that changed them.
import type { Leaf } from "@/lib/contract/entries/catalogue";
import { Authority } from "./authority";
import {
  agentClaim,
  claim,
  delegationClaim,
  type Fields,
  particularsClaim,
  standingClaim,
} from "./claim-forms";
import type { Claim, Claims } from "./claims";
import { Passkeys } from "./passkeys";

/** What an entry's detail holds. Nothing if it has been erased. */
export type ReadDetail = () => Fields | undefined;

export const EVERYTHING = "everything";

export class SettingsStory {
  readonly authority = new Authority();
  readonly passkeys = new Passkeys();
  /** Agents' ids, and `EVERYTHING`. */
  readonly paused = new Set<string>();
  register = 0;
  /** By id, what the latest detail said of each person and agent. */
  readonly described = new Map<string, Claim>();
  readonly erasedPeople = new Set<string>();

  constructor(private readonly claims: Claims) {}

  follow(leaf: Leaf, detail: ReadDetail): void {
    const { authority, claims } = this;
    switch (leaf.type) {
      case "person.added":
      case "person.changed":
      case "person.offboarded":
        authority.people.set(leaf.person!, leaf.facts);
        return this.describe(leaf.person!, detail(), particularsClaim);
      case "erasure.person":
        this.described.delete(leaf.person!);
        return void this.erasedPeople.add(leaf.person!);
      case "agent.added":
      case "agent.changed":
      case "agent.retired":
        return this.describe(leaf.facts.agent, detail(), agentClaim);
      case "delegation.made": {
        const { delegation, lender, grants, startsAt, endsAt } = leaf.facts;
        return void authority.loans.set(delegation, {
          fromId: lender,
          toId: leaf.person!,
          scopes: [...new Set(grants.map(({ scope }) => scope))],
          startsAt: Date.parse(startsAt),
          endsAt: Date.parse(endsAt),
        });
      }
      case "delegation.ended":
        return void authority.loans.delete(leaf.facts.delegation);
      case "passkey.added":
        return this.passkeys.add(leaf);
      case "passkey.removed":
        return this.passkeys.remove(leaf);
      case "register.changed": {
        const settings = detail()?.settings ?? null;
        this.register = leaf.facts.register;
        this.passkeys.followRegister(settings);
        return claims.count(claim("Register version", this.register, settings), 1);
      }
      case "source.saved":
        return claims.count(claim("The text of source", leaf.facts.source, leaf.facts.textHash), 1);
      case "suppression.added":
        return claims.count(claim("Suppression", leaf.facts.suppression, true), 1);
      case "suppression.removed":
        return claims.count(claim("Suppression", leaf.facts.suppression, true), -1);
      case "pause.started":
        return void this.paused.add(leaf.facts.agent ?? EVERYTHING);
      case "pause.ended":
        return void this.paused.delete(leaf.facts.agent ?? EVERYTHING);
      default:
    }
  }

  /** Claims how everything stood after the last entry. */
  end(): void {
    const { people, loans } = this.authority;
    for (const [id, standing] of people) this.claims.count(standingClaim(id, standing), 1);
    for (const [id, loan] of loans) this.claims.count(delegationClaim(id, loan), 1);
    for (const described of this.described.values()) this.claims.count(described, 1);
    for (const what of this.paused) this.claims.count(claim("The pause on", what, true), 1);
    this.claims.count(claim("The version in force of", "the Register", this.register), 1);
  }

  private describe(id: string, detail: Fields | undefined, form: (id: string, after: Fields) => Claim): void {
    if (detail) this.described.set(id, form(id, detail.after as Fields));
  }
}
