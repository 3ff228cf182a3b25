// Copies that no commit can reach: files in the outbox, the search index and attachments.
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { after, HOUR } from "@/lib/contract/duration";
import { errorCode } from "@/lib/platform/data-folder";
import type { Installation } from "../installation";
import { readEntries } from "../ledger/open-entry";
import { eraseFromIndex } from "../ledger/search/erase-from-index";

/** Follows every erasure from entry `since` on. Safe to run again. */
export async function clearCopies(app: Installation, since: number): Promise<void> {
  const type = { in: ["erasure.draft", "erasure.person", "erasure.mentions"] };
  const erasures = await readEntries(app.db, { type, id: { gte: since } });
  const subjects = new Set(erasures.flatMap(({ leaf }) => leaf.draft ?? leaf.person ?? []));
  for (const name of await listOutbox(app)) {
    if (subjects.has(name.split(".")[0]!)) await rm(inOutbox(app, name), { force: true });
  }
  await app.db.inboundFile.deleteMany({ where: { personId: { in: [...subjects] } } });
  await eraseFromIndex(
    app,
    [...subjects],
    erasures.flatMap(({ facts }) => facts.entries as number[]),
  );
}

/** Countersign's own notices are not filed under a draft or a person, so they are found by their text. */
export async function clearNotices(app: Installation, mention: RegExp): Promise<void> {
  for (const name of await listOutbox(app)) {
    if (!name.startsWith("notice-")) continue;
    const unfolded = (await readFile(inOutbox(app, name), "utf8")).replaceAll("=\r\n", "");
    if (unfolded.search(mention) >= 0) await rm(inOutbox(app, name), { force: true });
  }
}

/**
 * Removes the attachments that no revision names, of those given or else of all. One is stored a moment before
 * its revision, so any that was stored after `storedBy` is left alone.
 */
export async function sweepAttachments(
  app: Installation,
  storedBy = after(app.clock.now(), -HOUR),
  ids?: string[],
): Promise<void> {
  await app.pool.query(
    `DELETE FROM "Attachment" a WHERE "createdAt" <= $1 AND ($2::text[] IS NULL OR id = ANY($2)) AND NOT EXISTS (
       SELECT FROM "Revision"
       WHERE substr(bytes, 1, 26) = '{"payload":{"attachments":'::bytea AND attachments_of(bytes) ? a.id OFFSET 0)`,
    [storedBy, ids],
  );
}

function inOutbox(app: Installation, name = ""): string {
  return join(app.settings.dataDir, "outbox", name);
}

function listOutbox(app: Installation): Promise<string[]> {
  return readdir(inOutbox(app)).catch((error: unknown) =>
    errorCode(error) === "ENOENT" ? [] : Promise.reject(error),
  );
}
