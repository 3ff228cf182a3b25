import type { z } from "zod";
import type { Outcome } from "@/lib/contract/outcome";
import type { Actor, Caller, Who } from "../directory/caller";
import type { Installation } from "../installation";
import type { Decision } from "./decision";
import type { Read } from "./read";

/** One way to change anything. `perform` runs it. */
export type Verb<Schema extends z.ZodType, W extends Who, Input, Facts, Result> = {
  /** Completes "tried to …" on the Record, such as "approve a draft". */
  name: string;
  input: Schema;
  /** Anyone else is denied, and the attempt is recorded. */
  who: readonly W[];
  /** A person must have signed in within the last few minutes. */
  needsRecentSignIn?: true;
  /** Heavy work, done before the writer. Its value becomes the input. */
  prepare?(app: Installation, input: z.output<Schema>, actor: Actor): Promise<Outcome<Input>>;
  /** Only reads: it may run more than once. */
  facts(read: Read, input: NoInfer<Input>, caller: Caller<W>): Promise<Facts>;
  /** Pure, but for drawing new ids: no I/O and no clock. */
  decide(facts: Facts, input: NoInfer<Input>, now: Date, caller: Caller<W>): Decision<Result>;
};

export type AnyVerb<Result = unknown> = Verb<z.ZodType, Who, unknown, unknown, Result>;

export function defineVerb<Schema extends z.ZodType, W extends Who, Facts, Result, Input = z.output<Schema>>(
  verb: Verb<Schema, W, Input, Facts, Result>,
): Verb<Schema, W, Input, Facts, Result> {
  return verb;
}
