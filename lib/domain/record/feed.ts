import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pool, PoolClient } from "pg";
import type { Db } from "@/lib/platform/database/open-database";
import { log } from "@/lib/platform/log";
import { newSalt } from "@/lib/proof/salted";
import type { Wake } from "./effects";

const CHANNEL = "countersign_record";
/** The advisory lock that every follower shares. */
export const FOLLOWING = 0x63_73_66_64;
const RECONNECT_MS = 500;

/** Notifies the followers, unless there is none but this very connection: waking a listener costs a tenth of a commit. */
export function notifySql(payload: string): string {
  return `CASE WHEN NOT pg_try_advisory_xact_lock(${FOLLOWING}) THEN pg_notify('${CHANNEL}', ${payload}) END`;
}

/** An entry that has been committed. */
export type Notice = { id: number; type: string; actorId: string; draftId: string | null };

/** Tells this process of each entry once it is committed, here or, after `follow`, by any other process. */
export class Feed {
  /** Names this process in notifications, so that it does not fetch its own entries. */
  readonly origin = newSalt();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private client: PoolClient | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly db: Db,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Aborted once this process is stopping, so that whatever streams from the Record can end. */
  get closed(): AbortSignal {
    return this.stopping.signal;
  }

  /** The connection that follows, while it is up. The writer commits on it, so as not to notify its own process. */
  get connection(): PoolClient | undefined {
    return this.client;
  }

  /** Each `on…` returns the function that ends the subscription. */
  onEntry(listener: (notice: Notice) => void): () => void {
    return this.on("entry", listener);
  }

  onDraft(draftId: string, listener: () => void): () => void {
    return this.on(`draft ${draftId}`, listener);
  }

  /** Entries may have been missed while the database was away, so anything remembered is in doubt. */
  onGap(listener: () => void): () => void {
    return this.on("gap", listener);
  }

  /** Only this process's own commits wake it. */
  onWake(listener: (wake: Wake) => void): () => void {
    this.events.on("wake", listener);
    return () => void this.events.off("wake", listener);
  }

  wake(wakes: readonly Wake[]): void {
    for (const wake of wakes) this.events.emit("wake", wake);
  }

  publish(notices: readonly Notice[]): void {
    for (const notice of notices) {
      this.events.emit("entry", notice);
      if (notice.draftId) this.events.emit(`draft ${notice.draftId}`);
    }
  }

  async follow(): Promise<void> {
    const client = await this.pool.connect();
    client.on("notification", ({ payload = "" }) => void this.fetch(payload));
    try {
      await client.query(`LISTEN ${CHANNEL}; SELECT pg_advisory_lock_shared(${FOLLOWING})`);
    } catch (error) {
      client.release(true);
      throw error;
    }
    client.once("error", (err) => {
      if (this.client !== client) return;
      log.warn({ err }, "The feed lost its database connection");
      this.disconnect();
      void this.reconnect();
    });
    this.client = client;
    if (this.stopping.signal.aborted) this.disconnect();
  }

  /** Commits can still be made. */
  endStreams(): void {
    this.stopping.abort();
  }

  close(): void {
    this.endStreams();
    this.disconnect();
  }

  private disconnect(): void {
    this.client?.release(true);
    this.client = undefined;
  }

  private on(event: string, listener: (notice: Notice) => void): () => void {
    this.events.on(event, listener);
    return () => void this.events.off(event, listener);
  }

  private async fetch(payload: string): Promise<void> {
    const [origin, from, to] = payload.split(" ");
    if (origin === this.origin || from === to) return;
    try {
      const select = { id: true, type: true, actorId: true, draftId: true };
      const where = { id: { gte: Number(from), lt: Number(to) } };
      this.publish(await this.db.entry.findMany({ select, where, orderBy: { id: "asc" } }));
    } catch {
      this.events.emit("gap");
    }
  }

  private async reconnect(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        await sleep(RECONNECT_MS, undefined, { signal });
        await this.follow();
        this.events.emit("gap");
        return;
      } catch {
        // The database is still away, which the connection's loss has already logged.
      }
    }
  }
}
