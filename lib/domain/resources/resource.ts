// The records in other systems that drafts depend on, and what follows when one changes.
import type { RevisionContext } from "@/lib/contract/draft";
import { latest } from "@/lib/contract/duration";
import { sha256Hex } from "@/lib/proof/digest";
import {
  type Held,
  moveDraft,
  type Moved,
  readHeld,
  revisionFacts,
  stateAt,
  withoutClearance,
} from "../drafts/move-draft";
import { type Effect, entry, insert, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

export type Resource = Row<"Resource">;

/** A resource as it is known, and the drafts on it that have not ended. */
export type Dependants = { id: string; known: Resource | undefined; drafts: Held[] };

const MOST_REMEMBERED = 100;

export async function readResource(read: Read, { resource }: RevisionContext): Promise<Resource | undefined> {
  return resource && read.one("Resource", { id: resource.id });
}

/** A version that was never seen before may well be newer, so only one known to be old is outdated. */
export function isOutdated({ resource }: RevisionContext, known: Resource | undefined): boolean {
  return resource !== undefined && known !== undefined && known.superseded.includes(resource.version);
}

export async function readDependants(read: Read, id: string, except?: string): Promise<Dependants> {
  const found = await Promise.all(
    (["waiting", "cleared", "sending"] as const).map((state) => read.all("Draft", { resourceId: id, state })),
  );
  const live = found.flat().filter((draft) => draft.id !== except && stateAt(draft, read.now) !== "expired");
  const drafts = await Promise.all(live.map(async (draft) => (await readHeld(read, draft.id))!));
  return { id, known: await read.one("Resource", { id }), drafts };
}

/**
 * Notes that a resource is at `version`, and returns every draft that is bound to another. Without a
 * `version`, all that is known is that it has moved on from `old`.
 */
export function changeResource(
  { id, known, drafts }: Dependants,
  { version, old }: { version?: string; old?: string },
  now: Date,
): Effect[] {
  const boundTo = ({ revision }: Held): string => revision.context.resource!.version;
  const outdated = drafts.filter((held) => (version ? boundTo(held) !== version : boundTo(held) === old));
  const current = version ?? (known?.version === old ? null : (known?.version ?? null));
  const past = [known?.version, old, ...outdated.map(boundTo), ...(known?.superseded ?? [])];
  // One that has been released may be acting this moment. Its version is noted, which stops any further attempt.
  const returned = outdated.filter(({ draft }) => draft.state !== "sending");
  const superseded = [...new Set(past)].flatMap((one) => (one && one !== current ? one : []));
  if (
    known &&
    known.version === current &&
    superseded.length === known.superseded.length &&
    returned.length === 0
  )
    return [];

  const row = {
    id,
    version: current,
    superseded: superseded.slice(0, MOST_REMEMBERED),
    changedAt: now,
  };
  return [
    known ? update("Resource", known, row) : insert("Resource", row),
    entry("resource.changed", { facts: { resource: sha256Hex(id) }, detail: { id, version } }),
    ...returned.flatMap((held) => returnOutdated(held, now).effects),
  ];
}

/** Sends a draft back to its agent. It must be certain that nothing has been done with it. */
export function returnOutdated(held: Held, now: Date): Moved {
  const { draft } = held;
  const reason = "The record behind it has changed. Read the record again and revise the draft.";
  const patch = {
    ...withoutClearance("returned", reason),
    decision: null,
    expiresAt: latest(draft.decideBy, draft.expiresAt),
  };
  const facts = { ...revisionFacts(draft), approvals: draft.approvalIds };
  // Approvals that a release has used up stay as they are: they can never be used again.
  const approvals = draft.state === "sending" ? [] : held.approvals;
  return moveDraft({ ...held, approvals }, patch, now, [
    entry("draft.outdated", { draft: draft.id, facts, detail: { reason } }),
  ]);
}
