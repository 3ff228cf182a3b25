// The Register as lines of plain words: what its page shows, and what one version is compared with another by.
import { isDeepStrictEqual } from "node:util";
import { describeConditions, describeDemands } from "@/lib/contract/describe-class";
import type { DraftClass } from "@/lib/contract/draft-class";
import type { Action, RegisterSettings } from "@/lib/contract/register";
import {
  CARRIED_WORDS,
  CHOICE_WORDS,
  type ChoiceKey,
  EFFECT_WORDS,
  keysOf,
  NUMBER_WORDS,
  type NumberKey,
  type Option,
  optionFor,
  quantity,
} from "@/lib/contract/register-words";

export type Line = {
  /** Names the same line in every version: `dial`, `class:price`, `breaks:price`, `action:find_order`. */
  key: string;
  label: string;
  words: string;
  value: unknown;
};

const COOPERATIVE = "The agent does it with its own credentials, so the gate is cooperative.";

function carriedBy(connector: string | undefined): string {
  return connector ? `Countersign does it, through ${connector}.` : COOPERATIVE;
}

function classLines({ whenRuleBreaks, ...rest }: DraftClass): Line[] {
  const { id, name, when } = rest;
  const words = `${describeConditions(when)} ${describeDemands({ ...rest, whenRuleBreaks })}`.trim();
  return [
    { key: `class:${id}`, label: name, words, value: rest },
    {
      key: `breaks:${id}`,
      label: `${name}, if a rule breaks`,
      words: whenRuleBreaks === "allow" ? "Goes, and is recorded" : "Stops",
      value: whenRuleBreaks,
    },
  ];
}

function actionLine(action: Action): Line {
  const { name, effect, scope, connector, amountAt, currencyAt, recipientAt, payeeAt, accountAt } = action;
  const words = [
    `${optionFor(EFFECT_WORDS, effect).label}.`,
    scope && `Needs the ${scope} scope.`,
    recipientAt && `The recipient is in “${recipientAt}”.`,
    amountAt && `The amount is in “${amountAt}”.`,
    currencyAt && `The currency is in “${currencyAt}”.`,
    payeeAt && `It changes the bank details of the payee in “${payeeAt}”.`,
    accountAt && `The new account is in “${accountAt}”.`,
    carriedBy(connector),
  ];
  return { key: `action:${name}`, label: name, words: words.filter(Boolean).join(" "), value: action };
}

/** Settings that are neither a number nor a choice. One that is missing here fails the type check. */
const LISTS: Record<
  Exclude<keyof RegisterSettings, NumberKey | ChoiceKey>,
  (settings: RegisterSettings) => Line[]
> = {
  classes: ({ classes }) => classes.flatMap(classLines),
  actions: ({ actions }) => actions.map(actionLine),
  connectors: ({ connectors }) =>
    keysOf(CARRIED_WORDS).map((kind) => ({
      key: `connector:${kind}`,
      label: CARRIED_WORDS[kind],
      words: carriedBy(connectors[kind]),
      value: connectors[kind],
    })),
};

export function linesOf(settings: RegisterSettings): Map<string, Line> {
  const choices = keysOf(CHOICE_WORDS).map((key): Line => {
    const { label, options }: { label: string; options: Option<string>[] } = CHOICE_WORDS[key];
    return { key, label, words: optionFor(options, settings[key]).label, value: settings[key] };
  });
  const numbers = keysOf(NUMBER_WORDS).map((key): Line => {
    const { label, unit } = NUMBER_WORDS[key];
    return { key, label, words: quantity(settings[key], unit), value: settings[key] };
  });
  const lists = Object.values(LISTS).flatMap((list) => list(settings));
  return new Map([...choices, ...numbers, ...lists].map((line) => [line.key, line]));
}

/** A stored value has lost its undefined fields, and one from a form has not. */
export function isSameValue(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));
}
