import type { Audience, Conditions, DraftClass, Trait } from "./draft-class";
import { formatMoney } from "./money";
import type { Kind } from "./payload";
import { inWords } from "./text";

export const KIND_WORDS: Record<Kind, string> = {
  email: "an e-mail",
  message: "a text or chat message",
  payment: "a payment",
  tool: "an action",
};

export const AUDIENCE_WORDS: Record<Audience, string> = {
  staff: "staff",
  auditor: "an auditor",
  client: "a client",
  supplier: "a supplier",
  regulator: "a regulator",
  stranger: "someone not in the Directory",
};

export const TRAIT_WORDS: Record<Trait, string> = {
  price: "mentions a price or discount",
  commitment: "mentions a date, term or commitment",
  several_recipients: "has more than one recipient",
  attachment: "has an attachment",
  external_action: "is an external action",
};

const anyOf = (items: string[]): string => inWords(items, "or");
const quoted = (text: string): string => `“${text}”`;

const CLAUSES: { [Key in keyof Conditions]-?: (value: NonNullable<Conditions[Key]>) => string } = {
  kinds: (kinds) => `is ${anyOf(kinds.map((kind) => KIND_WORDS[kind]))}`,
  actions: (names) => `is the action ${anyOf(names)}`,
  agents: (names) => `comes from ${anyOf(names)}`,
  to: (audiences) => `goes to ${anyOf(audiences.map((audience) => AUDIENCE_WORDS[audience]))}`,
  tags: (tags) => `goes to someone tagged ${anyOf(tags.map(quoted))}`,
  has: (trait) => TRAIT_WORDS[trait],
  words: (words) => `says ${anyOf(words.map(quoted))}`,
  argument: ({ path, equals }) =>
    equals === undefined ? `has a field ${quoted(path)}` : `has ${quoted(equals)} as its ${quoted(path)}`,
  amountOver: (limit) => `is for more than ${formatMoney(limit)}`,
};

/** "It goes to a client, and says “refund”." */
export function describeConditions(when: Conditions): string {
  const clauses = Object.entries(CLAUSES).flatMap(([key, clause]) => {
    const value = when[key as keyof Conditions];
    return value === undefined ? [] : clause(value as never);
  });
  return `It ${clauses.join(", and ")}.`;
}

/** "Needs pricing, two people and a passkey.", or nothing where a class asks for no more than any draft needs. */
export function describeDemands({ scope, people, needsPasskey, needsVerifiedEvidence }: DraftClass): string {
  const demands = [
    scope && `the ${scope} scope`,
    people === 2 && "two people",
    needsPasskey && "a passkey",
    needsVerifiedEvidence && "a quote from an approved source",
  ].filter((demand) => typeof demand === "string");
  return demands.length > 0 ? `Needs ${inWords(demands)}.` : "";
}
