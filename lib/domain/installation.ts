import { type Clock, systemClock } from "@/lib/platform/clock";
import { type Database, openDatabase } from "@/lib/platform/database/open-database";
import { loadSecrets, type Secrets } from "@/lib/platform/secrets";
import type { Settings } from "@/lib/platform/settings";
import { parseSigner, type Signer } from "@/lib/proof/signed-note";
import { afterRestore } from "./custody/after-restore";
import { Backlog } from "./inbox/backlog/backlog";
import { Feed } from "./record/feed";
import { Memo } from "./record/memo";
import { createPageReader } from "./record/page-reader";
import type { Read } from "./record/read";
import { Anchor } from "./record/writer/anchor";
import { Committer } from "./record/writer/committer";
import { createRead } from "./record/writer/create-read";
import { createWriterPool } from "./record/writer/create-writer-pool";
import { WorkingSet } from "./record/writer/working-set";
import { Writer } from "./record/writer/writer";

/** One running copy of Countersign. A process has one, and passes it to whatever needs the outside world. */
export type Installation = Pick<Database, "db" | "pool"> & {
  settings: Settings;
  secrets: Secrets;
  signer: Signer;
  clock: Clock;
  writer: Writer;
  feed: Feed;
  memo: Memo;
  backlog: Backlog;
  /** A fresh reader, so that a page can gather facts with the same code as a verb. */
  read(): Read;
  /** The same, except that it remembers the roster and the settings for as long as nobody changes them. */
  readForPage(): Promise<Read>;
  close(): Promise<void>;
};

export async function openInstallation(
  settings: Settings,
  clock: Clock = systemClock,
): Promise<Installation> {
  const secrets = await loadSecrets(settings.dataDir);
  const signer = parseSigner(secrets.signingKey);
  const database = await openDatabase(settings);
  const { db, pool } = database;
  const writerPool = createWriterPool(database.url);
  const feed = new Feed(writerPool, db);
  const anchor = new Anchor(settings);
  const writer = new Writer(
    new Committer({ pool: writerPool, db, clock, signer, feed, anchor, afterRestore }),
  );
  const read = (): Read => createRead(new WorkingSet(pool), clock.now(), () => db);

  return {
    db,
    pool,
    settings,
    secrets,
    signer,
    clock,
    writer,
    feed,
    memo: new Memo(feed),
    backlog: new Backlog(pool, clock),
    read,
    readForPage: createPageReader(pool, read),
    async close() {
      await writer.drain();
      feed.close();
      await writerPool.end();
      await database.close();
    },
  };
}
