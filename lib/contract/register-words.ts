// How each setting is told to the owner. A setting that is missing here fails the type check.
import type { Action, RegisterSettings } from "./register";
import { countOf } from "./wording";

type KeysOf<Value> = {
  [Key in keyof RegisterSettings]: RegisterSettings[Key] extends Value ? Key : never;
}[keyof RegisterSettings];

export type NumberKey = KeysOf<number>;
export type ChoiceKey = KeysOf<string>;

type NumberWords = { label: string; unit: string; hint: string; looser: "higher" | "lower" };

export const NUMBER_WORDS: Record<NumberKey, NumberWords> = {
  messagesPerPersonPerHour: {
    label: "Most to one person",
    unit: "messages an hour",
    hint: "From all agents together, at any of the person's addresses.",
    looser: "higher",
  },
  messagesPerAgentPerHour: {
    label: "Most from one agent",
    unit: "messages an hour",
    hint: "To everyone together.",
    looser: "higher",
  },
  duplicateWindowHours: {
    label: "No repeats within",
    unit: "hours",
    hint: "Nearly the same text to the same person. Zero turns this off.",
    looser: "lower",
  },
  decideWithinHours: {
    label: "Time to decide",
    unit: "hours",
    hint: "A draft that nobody decides then expires.",
    looser: "higher",
  },
  approvalMinutes: {
    label: "An approval lasts",
    unit: "minutes",
    hint: "From when the draft may first leave. 1,440 minutes is a day.",
    looser: "higher",
  },
  undoSeconds: {
    label: "Time to undo an approval",
    unit: "seconds",
    hint: "Nothing leaves meanwhile.",
    looser: "lower",
  },
  draftsPerAgentPerMinute: {
    label: "Most drafts from one agent",
    unit: "drafts a minute",
    hint: "Stops an agent that is stuck in a loop.",
    looser: "higher",
  },
  waitingPerAgent: {
    label: "Most waiting from one agent",
    unit: "drafts",
    hint: "Stops one agent from filling the inbox.",
    looser: "higher",
  },
};

export type Option<Value> = { value: Value; label: string; description: string };

/** Options run from the strictest to the loosest. */
export const CHOICE_WORDS: {
  [Key in ChoiceKey]: { label: string; options: Option<RegisterSettings[Key]>[] };
} = {
  dial: {
    label: "What goes without a person",
    options: [
      { value: "nothing", label: "Nothing", description: "Agents can look things up. All else waits." },
      {
        value: "middle",
        label: "Internal matters",
        description: "Messages to staff and internal actions go, unless they are on the list.",
      },
      {
        value: "everything",
        label: "Everything it can",
        description: "Messages to anyone in the Directory and internal actions go, even those on the list.",
      },
    ],
  },
  unsupportedFigures: {
    label: "A figure with no source",
    options: [
      { value: "refuse", label: "Is refused", description: "The agent must find a quote and try again." },
      {
        value: "hold",
        label: "Waits for a person",
        description: "The figure is marked for whoever decides.",
      },
    ],
  },
};

/** From the strictest to the loosest. */
export const EFFECT_WORDS: Option<Action["effect"]>[] = [
  {
    value: "external",
    label: "External",
    description: "It reaches outside the company, so it always waits.",
  },
  { value: "internal", label: "Internal", description: "It changes your own records, so the dial decides." },
  { value: "read", label: "Only reads", description: "It changes nothing, so it never waits." },
];

export const CARRIED_WORDS: Record<keyof RegisterSettings["connectors"], string> = {
  payment: "Payments",
  sms: "Text messages",
  chat: "Chat messages",
};

export function keysOf<Key extends string>(words: Record<Key, unknown>): Key[] {
  return Object.keys(words) as Key[];
}

export function optionFor<Value>(options: readonly Option<Value>[], value: Value): Option<Value> {
  return options.find((option) => option.value === value)!;
}

/** "5 messages an hour", "1 hour". */
export function quantity(value: number, unit: string): string {
  return countOf(value, unit.replace(/s\b/, ""), unit);
}
