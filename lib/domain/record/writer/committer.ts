import type { Pool, PoolClient } from "pg";
import type { Clock } from "@/lib/platform/clock";
import type { Db } from "@/lib/platform/database/open-database";
import { prepared } from "@/lib/platform/database/prepared";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import type { Signer } from "@/lib/proof/signed-note";
import { packFrontier } from "@/lib/proof/tree";
import type { Feed } from "../feed";
import type { Anchor, Restored } from "./anchor";
import { Batch } from "./batch";
import type { Command } from "./command";
import { decideCommands } from "./decide-commands";
import { authenticateHead, epochOf, type Head, lockHead, nextStamp } from "./head";
import type { PendingChanges } from "./pending-changes";
import { WorkingSet } from "./working-set";
import { createWriteCommit, type WriteCommit } from "./write-commit";

const HEAD_IS = prepared(`SELECT FROM "Head" WHERE stamp = $1`);

type Parts = {
  pool: Pool;
  db: Db;
  clock: Clock;
  signer: Signer;
  feed: Feed;
  anchor: Anchor;
  afterRestore(restored: Restored): Command;
};

/**
 * Turns commands into commits. While this process made the last commit, its working set is still true, so it
 * decides from memory and writes on condition that the head has not moved. Otherwise it locks the head and
 * reads afresh.
 */
export class Committer {
  /** The head that memory is true for, once any write under way has landed. None after anything went wrong. */
  private head: Head | undefined;
  /** Made before the first commit, which is always under the lock. */
  private writeCommit: WriteCommit | undefined;
  private readonly set: WorkingSet;

  constructor(private readonly parts: Parts) {
    this.set = new WorkingSet(parts.pool);
  }

  get remembers(): boolean {
    return this.head !== undefined;
  }

  /** The write that is under way, if any. It never rejects. */
  get writing(): Promise<unknown> | undefined {
    return this.set.writing?.landed;
  }

  /** A batch that follows the last one, whether or not that has landed. */
  open(): Batch {
    return new Batch(this.head!, this.set);
  }

  /** Returns false if the batch can take no more. */
  async decide(commands: readonly Command[], batch: Batch): Promise<boolean> {
    const { db, clock } = this.parts;
    try {
      return await decideCommands(commands, batch, { set: this.set, db, now: clock.now() });
    } catch (error) {
      this.head = undefined;
      throw error;
    }
  }

  /** Returns false, having written nothing, if another process has committed since memory was true. */
  async write(batch: Batch, connection = this.parts.feed.connection ?? this.parts.pool): Promise<boolean> {
    let written = false;
    try {
      return (written = await this.set.flush((changes) => this.send(batch, changes, connection)));
    } finally {
      if (!written) this.head = undefined;
    }
  }

  /** Commits as many of the commands, from the first, as can share a commit. */
  async commitUnderLock(commands: readonly Command[]): Promise<Batch> {
    const { pool, signer, anchor } = this.parts;
    const client = await pool.connect();
    try {
      this.writeCommit ??= await createWriteCommit(client);
      await client.query("BEGIN");
      this.head = authenticateHead(await lockHead(client), signer);
      const restored = await anchor.findRestore(client, this.head);
      this.set.forget(restored ? undefined : epochOf(this.head));
      const batch = this.open();
      await this.decide(restored ? [this.parts.afterRestore(restored)] : commands, batch);
      if (!(await this.write(batch, client))) throw new Error("The Record's head moved while it was locked");
      if (restored) {
        // Before the lock goes, or the next process would find the same restore. The commands then get their turn.
        anchor.keep(batch.checkpoint!);
        batch.outcomes.length = 0;
      }
      await client.query("COMMIT");
      client.release();
      return batch;
    } catch (error) {
      this.head = undefined;
      // Closing the connection rolls back, and works whatever state it was left in.
      client.release(true);
      throw error;
    }
  }

  /** Tells the rest of the process of a batch that is durable. */
  announce({ checkpoint, entries, wakes }: Batch): void {
    const { anchor, feed } = this.parts;
    // After the answers, which need not wait for it: an older anchor is still true.
    if (checkpoint) setImmediate(() => anchor.keep(checkpoint));
    feed.publish(entries);
    feed.wake(wakes);
  }

  private async send(batch: Batch, changes: PendingChanges, connection: Pool | PoolClient): Promise<boolean> {
    const { from, tree, entries, details, jobs } = batch;
    if (batch.weight === 0) return (await connection.query(HEAD_IS, [from.stamp])).rowCount === 1;
    const stamp = nextStamp(from, this.set.epoch);
    const checkpoint = signCheckpoint(tree, this.parts.signer);
    batch.checkpoint = checkpoint;
    this.head = { stamp, home: from.home, tree };
    return this.writeCommit!(connection, {
      stamp: from.stamp,
      head: { stamp, size: tree.size, frontier: packFrontier(tree), checkpoint },
      changes,
      entries,
      details,
      jobs,
      notification: `${this.parts.feed.origin} ${from.tree.size} ${tree.size}`,
      isShared: batch.outcomes.length > 1,
    });
  }
}
