"use client";

import type { ReactNode } from "react";
import { Section } from "@/components/ui/card";
import { RadioCards } from "@/components/ui/choice";
import { Field, Select } from "@/components/ui/field";
import {
  confirmKinds,
  describeGroup,
  IMPORTED_KINDS,
  type ImportChoices,
  type KindGroup,
  type Question,
} from "@/lib/contract/roster";
import { capitalise } from "@/lib/contract/wording";

export type Choosing = { choices: ImportChoices; onChoose: (changes: ImportChoices) => void };

export function Questions({ questions, choices, onChoose }: Choosing & { questions: Question[] }): ReactNode {
  if (questions.length === 0) return null;
  return (
    <Section
      title="Which is meant?"
      description="This can be read two ways. Your answer holds for the whole file."
    >
      {questions.map(({ about, row, value, readings }) => (
        <RadioCards
          key={about}
          name={about}
          label={`“${value}” on row ${row}`}
          className="max-w-xl sm:grid-cols-2"
          options={readings.map(({ answer, meaning }) => ({ value: answer, label: meaning }))}
          value={choices[about] ?? ""}
          onChange={(answer) => onChoose({ [about]: answer })}
        />
      ))}
    </Section>
  );
}

export function KindChoices({ groups, choices, onChoose }: Choosing & { groups: KindGroup[] }): ReactNode {
  if (groups.length === 0) return null;
  const kinds = { ...confirmKinds(groups), ...choices.kinds };
  return (
    <Section
      title="Who are they?"
      description="The file does not say. It matters, because agents may be allowed to write to staff without approval."
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {groups.map((group) => (
          <Field
            key={group.domain}
            label={describeGroup(group)}
            hint={group.own && "Your company's own domain"}
          >
            <Select
              value={kinds[group.domain]}
              onChange={({ target }) => {
                const kind = IMPORTED_KINDS.find((one) => one === target.value) ?? group.kind;
                onChoose({ kinds: { ...kinds, [group.domain]: kind } });
              }}
            >
              {IMPORTED_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {capitalise(kind)}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
    </Section>
  );
}
