import type { Leaf } from "@/lib/contract/entries/catalogue";
import type { Money } from "@/lib/contract/money";
import { type Authority, countPeople } from "./authority";
import type { Approval, Position } from "./claim-forms";
import { fault } from "./fault";
import { EVERYTHING, type SettingsStory } from "./settings-story";

export type Unused = Approval & { measured: Money | undefined; signed: boolean };

/** A draft that has not come to its end. */
export type LiveDraft = Position & {
  agentId: string | undefined;
  /** Who asked for or edited a payment or an action, and so cannot approve it. */
  interested: string[];
  /** Its next revision only repeats the last, so whoever asks for that has edited nothing. */
  reopened: boolean;
  /** When the Register's clearance of this revision ends, if it gave one. */
  allowedUntil: number | undefined;
  approvals: Unused[];
};

export function checkApproval(draft: LiveDraft, approval: Unused, authority: Authority, time: number): void {
  const { personId, under, measured } = approval;
  if (draft.state !== "waiting") fault(`It was ${draft.state}, and so could not be approved.`);
  if (authority.isOwner(personId)) return;
  if (draft.interested.includes(personId)) fault(`${personId} approved what they had asked for or edited.`);
  if (under.length === 0) fault(`${personId} approved it under no scope.`);
  const lacking = under.find((one) => !authority.holds(personId, one, measured, time));
  if (lacking)
    fault(`${personId} did not hold the scope ${lacking.scope}, with a band to cover it, at the time.`);
}

/** Throws unless this release had a clearance that was unused, unexpired, for this hash and within its givers' authority. */
export function checkRelease(draft: LiveDraft, leaf: Leaf<"draft.released">, settings: SettingsStory): void {
  const { approvals, rules, register } = leaf.facts;
  const time = Date.parse(leaf.time);
  if (draft.state !== "cleared")
    fault(`It was released when it was ${draft.state}, with no clearance to use.`);
  if (register !== settings.register)
    fault(`It was released under Register ${register}, which was not in force.`);
  if (settings.paused.has(EVERYTHING) || settings.paused.has(draft.agentId ?? EVERYTHING))
    fault("It was released during a pause.");
  for (const rule in rules) {
    if (rules[rule] === "refuse") fault(`It was released though the rule ${rule} refused it.`);
    if (rules[rule] !== "pass" && approvals.length === 0)
      fault(`It was released without a person though the rule ${rule} held it.`);
  }
  if (approvals.length > 0) return checkApprovals(draft, leaf, settings, time);
  if (draft.allowedUntil === undefined)
    fault("It was released with no approval, though it had been put to a person.");
  if (!(time < draft.allowedUntil)) fault("It was released after the Register's clearance had expired.");
}

function checkApprovals(
  draft: LiveDraft,
  { facts }: Leaf<"draft.released">,
  { authority, passkeys }: SettingsStory,
  time: number,
): void {
  const given = facts.approvals.map((id) => {
    const approval = draft.approvals.find((one) => one.id === id);
    if (!approval)
      fault(`It was released on approval ${id}, which was void, used or never given for this hash.`);
    if (!(time < approval.expiresAt)) fault(`It was released after approval ${id} had expired.`);
    if (!approval.signed && passkeys.areNeededBy(facts.classes))
      fault(`It was released on approval ${id}, which no passkey had signed though its class needed one.`);
    const { personId, under, measured } = approval;
    return { personId, under: under.filter((one) => authority.holds(personId, one, measured, time)) };
  });
  const uncovered = facts.scopes.find(
    (scope) => !given.some(({ under }) => under.some((one) => one.scope === scope)),
  );
  if (uncovered) fault(`It was released with no approval from anyone who then held the scope ${uncovered}.`);
  if (countPeople(given) < facts.people)
    fault(`It was released with fewer than the ${facts.people} people it needed.`);
}
