import type { Conditions, DraftClass, Trait } from "@/lib/contract/draft-class";
import { toUnits } from "@/lib/contract/money";
import { OWNER_SCOPE } from "@/lib/contract/person";
import { textsIn, valueAt } from "./act";
import type { DoorFacts } from "./door-facts";
import { hasProse } from "./reading";
import type { Recipient } from "./recipient";
import { containsWords } from "./text/wording";

const TRAIT_TESTS: Record<Trait, (facts: DoorFacts) => boolean> = {
  price: ({ act, reading }) => hasProse(act) && reading.price,
  commitment: ({ act, reading }) => hasProse(act) && reading.commitment,
  several_recipients: ({ act }) => act.recipients.length > 1,
  attachment: ({ payload }) => payload.kind === "email" && Boolean(payload.attachments?.length),
  external_action: ({ act }) => act.effect === "external",
};

function meets(when: Conditions, facts: DoorFacts): boolean {
  const { act, agent, payload, reading, recipients } = facts;
  const { kinds, to, tags, agents, actions, argument, amountOver, has, words } = when;
  const tool = payload.kind === "tool" ? payload : undefined;
  return (
    (!kinds || kinds.includes(payload.kind)) &&
    (!agents || agents.includes(agent.name)) &&
    (!actions || (tool !== undefined && actions.includes(tool.name))) &&
    (!to || recipients.some((recipient) => isAmong(recipient, to))) &&
    (!tags ||
      recipients.some(({ people }) => people.some((one) => one.tags.some((tag) => tags.includes(tag))))) &&
    (!argument || (tool !== undefined && hasArgument(tool.arguments, argument))) &&
    (!amountOver || mayExceed(act, amountOver)) &&
    (!has || TRAIT_TESTS[has](facts)) &&
    (!words || containsWords(reading.text, words) !== undefined)
  );
}

/** A plus-tag makes a recipient a stranger, but does not take a regulator off the list. */
function isAmong({ audience, people }: Recipient, audiences: string[]): boolean {
  return audiences.includes(audience) || people.some(({ kind }) => audiences.includes(kind));
}

function hasArgument(args: object, { path, equals }: NonNullable<Conditions["argument"]>): boolean {
  const value = valueAt(args, path);
  if (value === undefined || equals === undefined) return value !== undefined;
  const texts = typeof value === "boolean" ? [String(value)] : textsIn(value);
  return texts.some((text) => text.trim().toLowerCase() === equals.trim().toLowerCase());
}

/** An amount in another currency, or one that should be there and cannot be read, errs toward a person. */
function mayExceed(
  { amount, action }: DoorFacts["act"],
  limit: NonNullable<Conditions["amountOver"]>,
): boolean {
  if (!amount) return action?.amountAt !== undefined;
  return amount.currency !== limit.currency || toUnits(amount.amount) > toUnits(limit.amount);
}

/** The lines of the owner's list that a draft falls under. An action that only reads falls under none. */
export function matchClasses(facts: DoorFacts): DraftClass[] {
  return facts.act.effect === "read" ? [] : facts.register.classes.filter(({ when }) => meets(when, facts));
}

/** Every scope that must approve, should the draft need a person. */
export function scopesNeeded({ act }: DoorFacts, classes: DraftClass[]): string[] {
  const named = new Set(
    [act.action?.scope, ...classes.map(({ scope }) => scope)].filter((scope) => scope !== undefined),
  );
  if (act.effect === "message") return named.size > 0 ? [...named] : ["correspondence"];
  // An agent writes the arguments, so a price slipped into them may add an approver but never replace the owner.
  const routed = act.action?.scope ?? classes.some(({ scope, when }) => scope && !isAboutWording(when));
  return routed ? [...named] : [...named, OWNER_SCOPE];
}

function isAboutWording({ has, words }: Conditions): boolean {
  return words !== undefined || has === "price" || has === "commitment";
}
