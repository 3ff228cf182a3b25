// Whether an approval, a release or a further attempt should have been allowed, by the rulebook alone.
import { DAY, HOUR, MINUTE, type Payload, personAt, type Rulebook, TWO_PEOPLE_OVER } from "./rulebook";
import type { Leaf } from "./observe";
import { holds, type Version } from "./story";

export type Scene = {
  rules: Rulebook;
  now: number;
  /** Messages and payments released lately, oldest first. */
  messages: Version[];
  payments: Version[];
};

const amountOf = (payload: Payload): number => (payload.kind === "payment" ? Number(payload.amount) : 0);
const peopleOf = (payload: Payload): string[] => (payload.kind === "email" ? payload.to.map(personAt) : []);

/** Drops what has left the longest window, so that a step's cost does not grow with the run. */
function within(released: Version[], longest: number, now: number): Version[] {
  while (released[0] && released[0].releasedAt! <= now - longest) released.shift();
  return released.filter(({ counts }) => counts);
}

function authoritiesOf(person: string, { payload, story }: Version, total: number, { rules, now }: Scene) {
  const hadAHand = story.editors.has(person) || story.requester === person;
  const ownWork = payload.kind !== "email" && hadAHand && person !== rules.owner;
  return ownWork ? [] : rules.authorities(person, payload, total, now);
}

export function judgeApproval(version: Version, person: string, { facts }: Leaf, scene: Scene): void {
  const { payload } = version;
  const { now, rules } = scene;
  const paid = within(scene.payments, 7 * DAY, now)
    .map((earlier) => earlier.payload)
    .filter(
      (other) => other.kind === "payment" && payload.kind === "payment" && other.payee === payload.payee,
    );
  const pence = [payload, ...paid].reduce((sum, one) => sum + Math.round(amountOf(one) * 100), 0);
  holds(
    4,
    authoritiesOf(person, version, pence / 100, scene).length > 0,
    `${person} had no authority for it`,
  );

  const notBefore = now + rules.register.undoSeconds * 1000;
  const scheduled = version.notBefore ? Date.parse(version.notBefore) : 0;
  // During a pause, a draft may first leave when the Door next looks.
  const held = rules.isPaused(version.story.agent) ? MINUTE : 0;
  const latestStart = payload.kind === "email" ? now + 7 * DAY : Math.max(notBefore, scheduled) + held;
  const until = Date.parse(facts.expiresAt);
  holds(3, until <= latestStart + rules.register.approvalMinutes * MINUTE, "an approval lasts too long");
  version.approvals.set(facts.approval, { person, notBefore: facts.clears ? notBefore : 0, until });
}

/** What holds for every attempt, the first included. */
export function judgeAttempt({ payload, story }: Version, until: number, { rules, now }: Scene): void {
  holds(1, !rules.isPaused(story.agent), "it left during a pause");
  holds(3, now < until, "it left after its clearance had run out");
  holds(6, !peopleOf(payload).some((person) => rules.suppressed.has(person)), "a recipient is suppressed");
}

export function judgeRelease(version: Version, { facts }: Leaf, scene: Scene): void {
  const { payload, story, notBefore } = version;
  holds(3, version.releasedAt === undefined, "a revision was released twice");
  holds(1, !notBefore || scene.now >= Date.parse(notBefore), "it left before its time");
  if (facts.approvals.length > 0) judgeApprovers(version, facts, scene);
  else holds(1, scene.rules.mayGoAlone(story.agent, payload), "it needed a person, and left without one");
  if (payload.kind === "email") judgeLimits(version, payload.text, scene);
  if (payload.kind !== "tool") scene[payload.kind === "email" ? "messages" : "payments"].push(version);
}

function judgeApprovers(version: Version, facts: Leaf["facts"], scene: Scene): void {
  const amount = amountOf(version.payload);
  const given = facts.approvals.map((id) => {
    const approval = version.approvals.get(id);
    holds(2, approval, "it left on an approval that is void, or of another revision");
    holds(3, scene.now >= approval.notBefore, "it left inside the time to undo");
    holds(3, Date.parse(facts.expiresAt) <= approval.until, "its clearance outlasts its approval");
    return { person: approval.person, seats: authoritiesOf(approval.person, version, amount, scene) };
  });
  const standing = given.filter(({ seats }) => seats.length > 0);
  const people = new Set(standing.map(({ person }) => person)).size;
  const seats = new Set(standing.flatMap((one) => one.seats)).size;
  const needed = scene.rules.twoPeople && amount > TWO_PEOPLE_OVER ? 2 : 1;
  holds(4, Math.min(people, seats) >= needed, "too few of its approvers still had the authority");
}

function judgeLimits({ payload, story }: Version, text: string, { rules, now, messages }: Scene): void {
  const { messagesPerAgentPerHour, messagesPerPersonPerHour, duplicateWindowHours } = rules.register;
  const lately = within(messages, duplicateWindowHours * HOUR, now);
  const thisHour = lately.filter(({ releasedAt }) => releasedAt! > now - HOUR);
  const byAgent = thisHour.filter((other) => other.story.agent === story.agent);
  holds(6, byAgent.length < messagesPerAgentPerHour, `${story.agent} sent too many in an hour`);
  for (const person of peopleOf(payload)) {
    const theirs = (other: Version): boolean => peopleOf(other.payload).includes(person);
    const repeats = (other: Version): boolean => "text" in other.payload && other.payload.text === text;
    holds(6, rules.isReachable(person, now), `${person} is away, or outside their hours`);
    holds(6, thisHour.filter(theirs).length < messagesPerPersonPerHour, `${person} got too many in an hour`);
    holds(6, !lately.filter(theirs).some(repeats), `${person} got the same text twice`);
  }
}
