import type { Question } from "@/lib/contract/roster";
import { excerpt } from "@/lib/contract/text";

/** Why a row cannot be imported, in words for the owner. */
export class RowFault extends Error {}

/** A value that cannot be read until the owner says how the file is written. */
export class Ambiguity extends Error {
  constructor(readonly question: Omit<Question, "row">) {
    super(`${quoted(question.value)} can be read two ways`);
  }
}

export function quoted(value: string): string {
  return `"${excerpt(value, 60)}"`;
}
