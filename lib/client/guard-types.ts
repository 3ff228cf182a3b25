import type { DraftState, DraftView, Proposal } from "@/lib/contract/draft";
import type { Failure } from "@/lib/contract/outcome";
import type { Abortable } from "./countersign";
import type { DispatchWord } from "./dispatch-word";

/** Where the ids of drafts left waiting are kept. A `Map` is one, and so are most key-value stores. */
export type Memory = {
  get(key: string): string | null | undefined | Promise<string | null | undefined>;
  set(key: string, draftId: string): unknown;
  delete(key: string): unknown;
};

/** The settings that `guard` and the adapters share. */
export type WaitOptions = {
  /** Answer `waiting` after this long; the identical call then takes the draft up. Default: no limit. */
  waitSeconds?: number;
  /** Default: this process's memory. */
  memory?: Memory;
  /** Needed as well as the clearance. */
  dispatchWord?: DispatchWord;
  /** Called when a draft starts to wait for a person, say to show its `url`. */
  onWaiting?: (draft: DraftView) => void;
};

export type GuardOptions<Value = unknown> = WaitOptions & {
  /** The action's name in the Register. Default: the function's name. */
  name?: string;
  /** With `payment` or `message`, the function's one argument holds that payload's fields. */
  kind?: "tool" | "payment" | "message";
  /** A Standard Schema, such as zod's, that arguments must fit after a person has changed them. */
  schema?: unknown;
  /** Picks what to report as the act's reference, such as a transfer's id. */
  reference?: (value: Value) => string | undefined;
};

export type CallOptions = Abortable &
  Omit<Proposal, "payload"> & {
    /** Names this one call, so that a replay of it, in any process, finds the same draft. */
    callId?: string;
    /** Takes up a draft that you have revised. */
    draftId?: string;
  };

export type Ran<Value> = {
  ran: true;
  value: Value;
  /** `done`, or still `sending` if the report did not get through. Its payload is what ran. */
  draft: DraftView;
};

/** `message` is written for a model: what happened, the person's words, and what to do next. */
export type NotRun = { ran: false; message: string } & (
  | { state: DraftState; draft: DraftView }
  | { state: "word_needed"; draft?: DraftView }
  | { state: "error"; failure: Failure; draft?: DraftView }
);

export type GuardResult<Value> = Ran<Value> | NotRun;

export type Guarded<Args extends unknown[], Value> = {
  (...args: Args): Promise<GuardResult<Value>>;
  /** The same function, with a reason, evidence or other options for the call. */
  with(options: CallOptions): (...args: Args) => Promise<GuardResult<Value>>;
};
