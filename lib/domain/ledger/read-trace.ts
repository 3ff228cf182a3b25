import type { Role } from "@/lib/contract/person";
import { sha256Hex } from "@/lib/proof/digest";
import type { Caller } from "../directory/caller";
import { maySee } from "../drafts/access";
import { type Draft, stateAt } from "../drafts/move-draft";
import { type Opened, openRevision, readRevision } from "../drafts/revision";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import type { OpenEntry } from "./open-entry";
import { type EntryProof, proveEntries } from "./prove";
import { type Names, readNames } from "./read-names";
import { entriesOfDraft } from "./select-entries";
import { actorName } from "./tell-entry";

export type TracedApproval = {
  index: number;
  at: string;
  name: string;
  words: string;
  scopes: string[];
  own: boolean;
};

/** What a dispute needs: the exact text, who approved it, where its figures came from, and that none of it changed. */
export type Trace = {
  draft: Draft;
  agentName: string;
  /** Nothing once its content has been erased. */
  content: (Opened & Pick<Row<"Revision">, "context">) | undefined;
  /** Those that stood behind its release, or stand now. */
  approvals: TracedApproval[];
  /** The entry at which it was last put to the Door, and the Register in force there. */
  moment: { index: number; register: number } | undefined;
  proof: { checked: number; checkpoint: string; faults: string[] };
};

const MOST_ENTRIES = 200;

// Anyone with access can pile these up, and they must not push the draft's own story out.
const ASIDES = ["access.denied", "note.added", "note.correction"] as const;

type Gathered = { draft: Draft; revision: Row<"Revision">; agentName: string; newest: OpenEntry[] };

/**
 * Of those drafts that exist and that the viewer may see. Each is told from its entries rather than from its row,
 * since only they are under the signature.
 */
export async function readTraces(app: Installation, viewer: Caller<Role>, ids: string[]): Promise<Trace[]> {
  const read = app.read();
  async function gather(id: string): Promise<Gathered[]> {
    const draft = await read.one("Draft", { id });
    if (!draft || !maySee(viewer, draft)) return [];
    const [revision, agent, newest] = await Promise.all([
      readRevision(read, draft),
      read.one("Agent", { id: draft.agentId }),
      entriesOfDraft(app.pool, id, MOST_ENTRIES, ASIDES),
    ]);
    return [
      {
        draft: { ...draft, state: stateAt(draft, read.now) },
        revision,
        agentName: agent?.name ?? "",
        newest,
      },
    ];
  }
  const gathered = (await Promise.all(ids.map(gather))).flat();
  if (gathered.length === 0) return [];
  const entries = gathered.flatMap(({ newest }) => newest);
  const [names, { checkpoint, proofs }] = await Promise.all([
    readNames(app.pool, entries),
    proveEntries(app, entries),
  ]);
  return gathered.map((one) => tellTrace(one, names, checkpoint, proofs.splice(0, one.newest.length)));
}

function tellTrace(
  { draft, revision, agentName, newest }: Gathered,
  names: Names,
  checkpoint: string,
  proofs: EntryProof[],
): Trace {
  const faults = proofs.flatMap(({ index, fault }) => (fault ? `Entry ${index}: ${fault}` : []));
  const isKept = revision.bytes.length > 0;
  const recordedHash = newest.find(({ facts }) => facts.payloadHash)?.facts.payloadHash;
  if (isKept && sha256Hex(revision.bytes) !== recordedHash)
    faults.push("The text is not the one on the Record.");

  const door = newest.find(({ facts }) => facts.rules);
  const released = newest.find(
    ({ leaf }) => leaf.type === "draft.released" && leaf.facts.revision === draft.revision,
  );
  const standing =
    released?.leaf.type === "draft.released" ? released.leaf.facts.approvals : draft.approvalIds;
  const approvals = newest
    .toReversed()
    .flatMap((entry) => approvalIn(entry, standing, actorName(entry, names)));
  return {
    draft,
    agentName,
    content: isKept
      ? { ...openRevision(revision), context: recordedContext(newest) ?? revision.context }
      : undefined,
    approvals,
    moment: door && { index: door.leaf.index, register: Number(door.facts.register) },
    proof: { checked: proofs.length, checkpoint, faults },
  };
}

function recordedContext(newest: readonly OpenEntry[]): Row<"Revision">["context"] | undefined {
  const proposed = newest.find(
    ({ leaf }) => leaf.type === "draft.submitted" || leaf.type === "draft.revised",
  );
  return proposed?.data.context as Row<"Revision">["context"] | undefined;
}

function approvalIn({ leaf, data }: OpenEntry, standing: readonly string[], name: string): TracedApproval[] {
  if (leaf.type !== "draft.approved" || !standing.includes(leaf.facts.approval)) return [];
  const { words = "", scopes = [] } = data as Partial<TracedApproval>;
  return [{ index: leaf.index, at: leaf.time, name, words, scopes, own: leaf.facts.own }];
}
