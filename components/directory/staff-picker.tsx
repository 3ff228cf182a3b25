"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { RadioCards } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import { findStaff, type StaffChoices } from "@/lib/surfaces/web/actions/find-staff";

type Choice = StaffChoices["choices"][number];

/** Chooses `delegateId` by search, since there may be thousands of staff. */
export function StaffPicker({
  label,
  except,
  nobody,
}: {
  label: string;
  except: string;
  nobody?: string;
}): ReactNode {
  const [q, setQ] = useState("");
  const [chosen, setChosen] = useState<Choice>();
  const { data, isError } = useQuery({
    queryKey: ["staff", q],
    queryFn: () => findStaff(q),
    placeholderData: keepPreviousData,
  });
  const found = data?.choices.filter(({ id }) => id !== except) ?? [];
  const choices = chosen && !found.some(({ id }) => id === chosen.id) ? [chosen, ...found] : found;

  function hint(): string | undefined {
    if (isError) return "The search failed. Check that you are online.";
    if (data?.more) return "There are more. Type a name to narrow the list.";
    return data && found.length === 0 ? "No other member of staff matches." : undefined;
  }

  return (
    <>
      <Field label={label} hint={hint()}>
        <Input
          type="search"
          placeholder="Search staff"
          autoComplete="off"
          value={q}
          onChange={({ target }) => setQ(target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Field>
      <div className="-mt-4">
        <RadioCards
          label={<span className="sr-only">Matching staff</span>}
          name="delegateId"
          required={!nobody}
          value={chosen?.id ?? ""}
          onChange={(id) => setChosen(choices.find((choice) => choice.id === id))}
          options={[
            ...(nobody ? [{ value: "", label: nobody }] : []),
            ...choices.map(({ id, name, address }) => ({
              value: id,
              label: (
                <>
                  {name} <span className="text-sm font-normal text-muted">{address}</span>
                </>
              ),
            })),
          ]}
        />
      </div>
    </>
  );
}
