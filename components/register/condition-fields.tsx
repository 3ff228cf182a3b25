// The fields for each kind of condition. One that is missing here fails the type check.
import type { ReactNode } from "react";
import { Checkbox, Fieldset } from "@/components/ui/choice";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { listOf, optionalOf, textOf } from "@/components/ui/form-values";
import { AUDIENCE_WORDS, KIND_WORDS, TRAIT_WORDS } from "@/lib/contract/describe-class";
import type { Conditions } from "@/lib/contract/draft-class";
import { typedAmount } from "@/lib/contract/typed-amount";

type FieldsProps = { name: string; when: Conditions; agents: string[]; currency: string };

type ConditionForm = {
  /** How it is offered. */
  offer: string;
  fields: (props: FieldsProps) => ReactNode;
  read: (data: FormData, name: string) => unknown;
};

function ticks(label: string, name: string, options: [string, string][], ticked: string[] = []): ReactNode {
  return (
    <Fieldset label={label} name={name} className="md:grid-cols-2">
      {options.map(([value, words]) => (
        <Checkbox
          key={value}
          name={name}
          value={value}
          label={words}
          defaultChecked={ticked.includes(value)}
        />
      ))}
    </Fieldset>
  );
}

function typedList(label: string, name: string, items: string[] = []): ReactNode {
  return (
    <Field label={label} name={name} hint="Put commas between them. Any one will do.">
      <Input required defaultValue={items.join(", ")} />
    </Field>
  );
}

const ticked = (data: FormData, name: string): unknown => data.getAll(name);

export const CONDITION_FORMS: Record<keyof Conditions, ConditionForm> = {
  to: {
    offer: "Who it goes to",
    fields: ({ name, when }) => ticks("It goes to", name, Object.entries(AUDIENCE_WORDS), when.to),
    read: ticked,
  },
  tags: {
    offer: "A recipient's tag",
    fields: ({ name, when }) => typedList("It goes to someone tagged", name, when.tags),
    read: listOf,
  },
  words: {
    offer: "Words in it",
    fields: ({ name, when }) => (
      <Field label="It says" name={name} hint="One word or phrase a line. Any one will do.">
        <Textarea required defaultValue={when.words?.join("\n")} />
      </Field>
    ),
    read: (data, name) =>
      optionalOf(data, name)
        ?.split("\n")
        .filter((phrase) => phrase.trim()),
  },
  has: {
    offer: "A price, a date, an attachment…",
    fields: ({ name, when }) => (
      <Field label="It" name={name}>
        <Select defaultValue={when.has}>
          {Object.entries(TRAIT_WORDS).map(([trait, words]) => (
            <option key={trait} value={trait}>
              {words}
            </option>
          ))}
        </Select>
      </Field>
    ),
    read: optionalOf,
  },
  amountOver: {
    offer: "The amount",
    fields: ({ name, when, currency }) => (
      <div className="grid grid-cols-[1fr_6rem] gap-3">
        <Field
          label="It is for more than"
          name={`${name}.amount`}
          hint="Any amount in another currency counts as more."
        >
          <Input required inputMode="decimal" defaultValue={when.amountOver?.amount} />
        </Field>
        <Field label="Currency" name={`${name}.currency`}>
          <Input required maxLength={3} defaultValue={when.amountOver?.currency ?? currency} />
        </Field>
      </div>
    ),
    read(data, name) {
      const currency = textOf(data, `${name}.currency`).toUpperCase();
      return { amount: typedAmount(textOf(data, `${name}.amount`), currency), currency };
    },
  },
  kinds: {
    offer: "The kind of draft",
    fields: ({ name, when }) => ticks("It is", name, Object.entries(KIND_WORDS), when.kinds),
    read: ticked,
  },
  agents: {
    offer: "The agent that wrote it",
    fields({ name, when, agents }) {
      const known = [...new Set([...agents, ...(when.agents ?? [])])];
      return ticks(
        "It comes from",
        name,
        known.map((agent) => [agent, agent]),
        when.agents,
      );
    },
    read: ticked,
  },
  actions: {
    offer: "The action's name",
    fields: ({ name, when }) => typedList("It is the action", name, when.actions),
    read: listOf,
  },
  argument: {
    offer: "A field of the action",
    fields: ({ name, when }) => (
      <div className="grid gap-3 md:grid-cols-2">
        <Field label="It has the field" name={`${name}.path`} hint="Such as region, or order.region.">
          <Input required defaultValue={when.argument?.path} />
        </Field>
        <Field label="With the value" name={`${name}.equals`} optional>
          <Input defaultValue={when.argument?.equals} />
        </Field>
      </div>
    ),
    read: (data, name) => ({
      path: optionalOf(data, `${name}.path`),
      equals: optionalOf(data, `${name}.equals`),
    }),
  },
};
