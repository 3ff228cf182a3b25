import type { Decision } from "../decision";
import type { Read } from "../read";

export type Command<T = unknown> = {
  actorId: string;
  fromAgent: boolean;
  /** Reads the facts, and returns the pure step that decides on them. It may be called more than once. */
  gather(read: Read): Promise<() => Decision<T>>;
};

/** A verb threw or made an impossible change. Nothing was written. */
export class CommandFault extends Error {}
