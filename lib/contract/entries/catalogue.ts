import type { z } from "zod";
import { ACCESS_ENTRIES } from "./access-entries";
import { BUDGET_ENTRIES } from "./budget-entries";
import { CUSTODY_ENTRIES } from "./custody-entries";
import { DIRECTORY_ENTRIES } from "./directory-entries";
import { DISPATCH_ENTRIES } from "./dispatch-entries";
import { DRAFT_ENTRIES } from "./draft-entries";
import { INBOUND_ENTRIES } from "./inbound-entries";
import { NOTE_ENTRIES } from "./note-entries";
import { NOTICE_ENTRIES } from "./notice-entries";
import { REGISTER_ENTRIES } from "./register-entries";
import { RUN_ENTRIES } from "./run-entries";
import { ROSTER_ENTRIES } from "./roster-entries";
import { SIGN_IN_ENTRIES } from "./sign-in-entries";

/** Every type of entry. Old entries must parse for ever: add types and optional facts, and remove nothing. */
export const ENTRY_TYPES = {
  ...ACCESS_ENTRIES,
  ...BUDGET_ENTRIES,
  ...CUSTODY_ENTRIES,
  ...DIRECTORY_ENTRIES,
  ...DISPATCH_ENTRIES,
  ...DRAFT_ENTRIES,
  ...INBOUND_ENTRIES,
  ...NOTE_ENTRIES,
  ...NOTICE_ENTRIES,
  ...REGISTER_ENTRIES,
  ...RUN_ENTRIES,
  ...ROSTER_ENTRIES,
  ...SIGN_IN_ENTRIES,
};

export type EntryName = keyof typeof ENTRY_TYPES;
export type FactsOf<Name extends EntryName> = z.infer<(typeof ENTRY_TYPES)[Name]["facts"]>;

export const LEAF_FORMAT = 1;

/** What is hashed into the tree, as canonical JSON. It holds no personal data. */
export type Leaf<Name extends EntryName = EntryName> = {
  [Type in Name]: {
    v: typeof LEAF_FORMAT;
    index: number;
    time: string;
    type: Type;
    /** The id of a person, agent or channel, or `system`, `operator` or `nobody`. */
    actor: string;
    draft?: string;
    person?: string;
    facts: FactsOf<Type>;
    /** The hash of each salted detail, with the id of the person, draft or thing that it concerns. */
    details: { subject: string; hash: string }[];
  };
}[Name];
