import { AssertionError } from "node:assert";
import type { Proposed } from "./rulebook";

type Approval = { person: string; notBefore: number; until: number };

/** What the oracle knows of one revision. */
export type Version = Proposed & {
  story: Story;
  number: number;
  payloadHash: string;
  /** Those that are neither used nor void. */
  approvals: Map<string, Approval>;
  releasedAt?: number;
  clearedUntil?: number;
  /** How many the Record shows, and how many were seen leaving. */
  attempts: number;
  handovers: number;
  acts: number;
  /** It left, or may have, at the time of its release, and so counts toward the limits. */
  counts: boolean;
  /** Countersign has said that it certainly did not happen. */
  disowned: boolean;
};

export type Story = {
  id: string;
  /** Ids are random, so runs are compared by this. */
  ordinal: number;
  agent: string;
  state: string;
  editors: Set<string>;
  /** Who wrote the message that it answers. */
  requester?: string;
  erased?: boolean;
  versions: Version[];
};

export function holds(promise: number, condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new AssertionError({ message: `Promise ${promise}: ${otherwise}` });
}

const OPEN = ["waiting", "returned", "cleared"];

/** For each type of entry that moves a draft: the states that it may follow, and the one it leads to. */
export const MOVES: Record<string, [from: string[], to?: string]> = {
  "draft.submitted": [["new"]],
  "draft.revised": [[...OPEN, "reopened"]],
  "draft.approved": [["waiting"]],
  "draft.undone": [["waiting", "cleared"], "waiting"],
  "draft.held": [["waiting", "cleared"], "waiting"],
  "draft.refused": [["waiting", "cleared"], "refused"],
  "draft.rejected": [["waiting"], "rejected"],
  "draft.returned": [["waiting"], "returned"],
  "draft.outdated": [[...OPEN, "sending"], "returned"],
  "draft.cancelled": [OPEN, "cancelled"],
  "draft.expired": [OPEN, "expired"],
  "draft.released": [["cleared"], "sending"],
  "draft.attempted": [["sending"], "sending"],
  "draft.unknown": [["sending"], "unknown"],
  "draft.done": [["sending", "unknown", "failed"], "done"],
  "draft.failed": [["sending", "unknown"], "failed"],
  "draft.reopened": [["unknown", "failed"], "reopened"],
};
