// Lives through past submissions again under one Register, with the Door's own code and today's Directory.
import { setImmediate as nextTurn } from "node:timers/promises";
import { isCounted } from "@/lib/contract/draft";
import { after, DAY, HOUR } from "@/lib/contract/duration";
import { broaden } from "../../directory/identity";
import { readDoorFacts, type Subject } from "../../door/door-facts";
import { runDoor } from "../../door/run-door";
import { notBefore } from "../../drafts/clocks";
import { route } from "../../drafts/propose";
import { openRevision } from "../../drafts/revision";
import type { Installation } from "../../installation";
import { existing, type Read } from "../../record/read";
import type { Row } from "../../record/rows";
import type { Register } from "../current-register";
import { imagineRows } from "./imagine-rows";

export const TRIAL = { days: 30, drafts: 1000, bytes: 2 * 1024 * 1024 };
const DRAFTS_A_TURN = 50;

type Listed = Pick<Row<"Draft">, "id" | "title" | "state" | "createdAt">;
export type PastDraft = Listed & { subject: Subject };

export type Fate = {
  state: "waiting" | "cleared" | "refused";
  reason: string;
  scopes: string[];
  people: number;
};

/** The latest drafts as they were first submitted, oldest first. `more` says that the bounds left some out. */
export async function readPastDrafts(
  app: Installation,
  read: Read,
): Promise<{ drafts: PastDraft[]; more: boolean }> {
  // Ids sort by time, so the key finds the latest without an index of their own.
  const { rows } = await app.pool.query<Listed & { size: number }>(
    `SELECT d.id, d.title, d.state, d."createdAt", octet_length(r.bytes) AS size
     FROM (SELECT * FROM "Draft" ORDER BY id DESC LIMIT $1) d JOIN "Revision" r ON r.id = d.id || '.1'
     WHERE d."createdAt" >= $2 AND octet_length(r.bytes) > 0 ORDER BY d.id DESC`,
    [TRIAL.drafts + 1, after(read.now, -TRIAL.days * DAY)],
  );
  let bytes = 0;
  const taken = rows.slice(0, TRIAL.drafts).filter(({ size }) => (bytes += size) <= TRIAL.bytes);
  const drafts = await Promise.all(
    taken.toReversed().map(async (listed) => {
      const revision = await existing(read, "Revision", `${listed.id}.1`);
      const { payload, reading } = openRevision(revision);
      return {
        ...listed,
        subject: { agentId: revision.authorId, payload, reading, context: revision.context },
      };
    }),
  );
  return { drafts, more: taken.length < rows.length };
}

/** A draft that would have waited counts toward the limits only if it really left. */
export async function replayDrafts(real: Read, drafts: PastDraft[], register: Register): Promise<Fate[]> {
  const traffic = new Map<string, Row<"Traffic">[]>();
  const read = imagineRows(real, {
    Traffic: ({ party = "" }) => traffic.get(party) ?? [],
    // What became of the drafts was not yet known. A rejected one would otherwise be found to repeat itself.
    Draft: () => [],
    Precedent: () => [],
  });
  // Asked together, these share a few queries, and the run in order then finds its facts in memory.
  await Promise.all(drafts.map(({ subject }) => readDoorFacts(read, subject, register)));

  const window = Math.max(1, register.duplicateWindowHours) * HOUR;
  const fates: Fate[] = [];
  for (const { id, subject, createdAt, state: became } of drafts) {
    if (fates.length % DRAFTS_A_TURN === 0) await nextTurn();
    const door = await readDoorFacts(read, subject, register);
    const answer = runDoor(door, notBefore(door, createdAt));
    const { state, stateReason = "" } = route(door, answer, false, createdAt);
    const reason = state === "cleared" ? "No rule holds it." : stateReason;
    fates.push({ state, reason, scopes: answer.scopes, people: answer.people });

    const leaves = state === "cleared" || (state === "waiting" && isCounted(became));
    if (!leaves || door.act.recipients.length === 0) continue;
    const row = { id, draftId: id, revisionId: `${id}.1`, at: answer.leaveAt, released: true };
    const since = after(createdAt, -window);
    for (const party of new Set([subject.agentId, ...door.act.recipients.map(broaden)])) {
      traffic.set(party, [...(traffic.get(party) ?? []).filter(({ at }) => at > since), { ...row, party }]);
    }
  }
  return fates;
}
