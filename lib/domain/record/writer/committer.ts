import type { Pool, PoolClient } from "pg";
import type { Outcome } from "@/lib/contract/outcome";
import type { Clock } from "@/lib/platform/clock";
import type { Db } from "@/lib/platform/database/open-database";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import { newSalt } from "@/lib/proof/salted";
import type { Signer } from "@/lib/proof/signed-note";
import { packFrontier } from "@/lib/proof/tree";
import type { Decision } from "../decision";
import type { Wake } from "../effects";
import type { Feed, Notice } from "../feed";
import type { Read } from "../read";
import type { Anchor, Restored } from "./anchor";
import { Batch } from "./batch";
import { createRead } from "./create-read";
import { authenticateHead, type Head, lockHead } from "./head";
import { WorkingSet } from "./working-set";
import { writeCommit } from "./write-commit";

const MOST_BYTES_PER_COMMIT = 4 * 1024 * 1024;

export type Command<T = unknown> = {
  actorId: string;
  fromAgent: boolean;
  /** Reads the facts, and returns the pure step that decides on them. */
  gather(read: Read): Promise<() => Decision<T>>;
};

/** A verb threw or made an impossible change. Nothing was written. */
export class CommandFault extends Error {}

class NeedsOwnCommit extends Error {}

function needOwnCommit(): never {
  throw new NeedsOwnCommit();
}

type Parts = {
  pool: Pool;
  db: Db;
  clock: Clock;
  signer: Signer;
  feed: Feed;
  anchor: Anchor;
  afterRestore(restored: Restored): Command;
};
type Committed = {
  head: Head;
  checkpoint?: string;
  outcomes: Outcome<unknown>[];
  notices: Notice[];
  wakes: Wake[];
};

/**
 * Decides commands in order and commits them together. While this process made the last commit, its working
 * set is still true, so it decides from memory and writes on condition that the head has not moved. When
 * that fails, it locks the head, reads afresh and decides again.
 */
export class Committer {
  private head: Head | undefined;
  private readonly set: WorkingSet;

  constructor(private readonly parts: Parts) {
    this.set = new WorkingSet(parts.pool);
  }

  /** Returns the outcomes of as many of the commands, from the first, as could share a commit. */
  async commit(commands: readonly Command[]): Promise<Outcome<unknown>[]> {
    const last = this.head;
    this.head = undefined;
    const committed =
      (last && (await this.attempt(this.parts.pool, last, commands))) ?? (await this.underLock(commands));
    this.head = committed.head;
    if (committed.checkpoint) this.parts.anchor.keep(committed.checkpoint);
    this.parts.feed.publish(committed.notices);
    this.parts.feed.wake(committed.wakes);
    return committed.outcomes;
  }

  private async underLock(commands: readonly Command[]): Promise<Committed> {
    this.set.forget();
    const client = await this.parts.pool.connect();
    try {
      await client.query("BEGIN");
      const head = authenticateHead(await lockHead(client), this.parts.signer);
      const restored = await this.parts.anchor.findRestore(client, head);
      const committed = await this.attempt(
        client,
        head,
        restored ? [this.parts.afterRestore(restored)] : commands,
      );
      if (!committed) throw new Error("The Record's head moved while it was locked");
      if (restored) {
        // Before the lock goes, or the next process would find the same restore. The commands then get their turn.
        this.parts.anchor.keep(committed.checkpoint!);
        committed.outcomes = [];
      }
      await client.query("COMMIT");
      client.release();
      return committed;
    } catch (error) {
      // Closing the connection rolls back, and works whatever state it was left in.
      client.release(true);
      throw error;
    }
  }

  private async attempt(
    connection: Pool | PoolClient,
    head: Head,
    commands: readonly Command[],
  ): Promise<Committed | undefined> {
    const now = this.parts.clock.now();
    const batch = new Batch(head.tree, this.set, now);
    const outcomes = await this.decide(commands, batch, now);
    const { tree, entries, details, jobs } = batch;
    if (batch.weight === 0) {
      const same = await connection.query(`SELECT FROM "Head" WHERE stamp = $1`, [head.stamp]);
      return same.rowCount === 1 ? { head, outcomes, notices: [], wakes: [] } : undefined;
    }
    const stamp = head.home + newSalt();
    const checkpoint = signCheckpoint(tree, this.parts.signer);
    const written = await writeCommit(connection, {
      stamp: head.stamp,
      head: { stamp, size: tree.size, frontier: packFrontier(tree), checkpoint },
      changes: this.set.take(),
      entries,
      details,
      jobs,
      notification: `${this.parts.feed.origin} ${head.tree.size} ${tree.size}`,
    });
    return written
      ? { head: { stamp, home: head.home, tree }, checkpoint, outcomes, notices: entries, wakes: batch.wakes }
      : undefined;
  }

  private async decide(commands: readonly Command[], batch: Batch, now: Date): Promise<Outcome<unknown>[]> {
    const outcomes: Outcome<unknown>[] = [];
    let first = false;
    let warming: Promise<unknown> | undefined;
    const ahead = createRead(this.set, now, needOwnCommit);
    const read = createRead(
      this.set,
      now,
      () => (first ? this.parts.db : needOwnCommit()),
      // At the first question that memory cannot answer, the later commands ask theirs too, to share its query.
      () =>
        (warming ??= Promise.allSettled(
          commands.slice(outcomes.length + 1).map((later) => later.gather(ahead)),
        )),
    );

    for (const command of commands) {
      first = batch.weight === 0;
      try {
        const decide = await command.gather(read);
        await warming;
        const { outcome, effects } = decide();
        batch.add(command.actorId, effects);
        outcomes.push(outcome);
      } catch (cause) {
        if (cause instanceof NeedsOwnCommit) break;
        throw new CommandFault("A command could not be decided", { cause });
      }
      if (batch.weight > MOST_BYTES_PER_COMMIT) break;
    }
    return outcomes;
  }
}
