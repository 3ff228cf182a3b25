import type { Draft } from "../drafts/move-draft";
import { revisionId } from "../drafts/revision";
import type { Read } from "../record/read";
import type { Attempt } from "./course";

const MOST_REVISIONS = 20;

export type Sendings = {
  /** The current revision's attempts, in order. */
  attempts: Attempt[];
  /** The latest earlier revision that was released too. */
  releasedBefore?: number;
  /** It is in the queue for attention. */
  parked: boolean;
};

export async function readSendings(read: Read, draft: Draft): Promise<Sendings> {
  const earlier = Array.from(
    { length: Math.min(draft.revision - 1, MOST_REVISIONS) },
    (_, i) => draft.revision - 1 - i,
  );
  const [attempts, parked, releases] = await Promise.all([
    draft.connector ? read.all("Attempt", { releaseId: revisionId(draft) }) : [],
    read.one("Parked", { id: draft.id }),
    Promise.all(
      earlier.map((revision) => read.one("Release", { id: revisionId({ id: draft.id, revision }) })),
    ),
  ]);
  return {
    attempts: attempts.toSorted((a, b) => a.number - b.number),
    releasedBefore: earlier.find((_, i) => releases[i]),
    parked: parked !== undefined,
  };
}
