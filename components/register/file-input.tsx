"use client";

import type { ChangeEvent, ComponentProps, ReactNode } from "react";
import { Input } from "@/components/ui/field";
import { LIMITS } from "@/lib/contract/limits";

/** A megabyte is left for the rest of the form. */
const MOST_MB = LIMITS.requestBytes / 1024 / 1024 - 1;

/** Says that files are too large before they are sent, since the server would only cut the request off. */
export function FileInput(props: ComponentProps<"input">): ReactNode {
  function check({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const bytes = [...(currentTarget.files ?? [])].reduce((sum, { size }) => sum + size, 0);
    currentTarget.setCustomValidity(bytes > MOST_MB * 1024 * 1024 ? `The limit is ${MOST_MB} MB.` : "");
  }
  return <Input {...props} type="file" onChange={check} />;
}
