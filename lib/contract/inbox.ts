// What the inbox's pages ask the server, and what it answers.
import { z } from "zod";
import type { ConfirmedBy, DraftState } from "./draft";
import type { Money } from "./money";
import { type Kind, KINDS } from "./payload";
import { prose } from "./text";

const MOST_KEPT = 20;

/** An address that has been mistyped or has aged shows the plain inbox, not an error. */
export const inboxQuery = z.object({
  view: z.enum(["yours", "recent"]).optional().catch(undefined),
  scope: prose(200).optional().catch(undefined),
  kind: z.enum(KINDS).optional().catch(undefined),
  q: prose(200).trim().optional().catch(undefined),
  cursor: z
    .string()
    .regex(/^[01]\.\d{1,15}\.\w{1,64}$/)
    .optional()
    .catch(undefined),
  /** Drafts that stay in their place although they no longer wait, so that a row can follow its act. */
  keep: z
    .string()
    .regex(/^[\w,]*$/)
    .catch("")
    .transform((ids) => ids.split(",").filter(Boolean).slice(-MOST_KEPT)),
});
export type InboxQuery = z.infer<typeof inboxQuery>;

/** Where a draft stands, with all that is needed to say so truthfully. */
export type Progress = {
  kind: Kind;
  state: DraftState;
  clearedBy: "person" | "register" | null;
  confirmedBy: ConfirmedBy | null;
};

export type InboxRow = Progress & {
  id: string;
  title: string;
  agent: string;
  /** By name, where the Directory has one. */
  recipients: string[];
  amount: Money | null;
  scopes: string[];
  revision: number;
  /** The rules that hold it. */
  heldBy: string[];
  /** No available director can clear it. Only the owner is told. */
  yours: boolean;
  expiresAt: string;
  movedAt: string;
};

export type InboxCounts = { all: number; yours: number; scopes: { scope: string; count: number }[] };

export type InboxPage = { rows: InboxRow[]; next: string | null; counts: InboxCounts };

/** Changes whenever anything happens to a draft. */
export type DraftStamp = { entry: number; revision: number };
