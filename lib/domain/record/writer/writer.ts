import { setImmediate as nextTurn } from "node:timers/promises";
import { DatabaseError } from "pg";
import { BUSY, failure, type Outcome } from "@/lib/contract/outcome";
import { log } from "@/lib/platform/log";
import { Turns } from "@/lib/platform/turns";
import type { Batch } from "./batch";
import { type Command, CommandFault } from "./command";
import type { Committer } from "./committer";

const MOST_PER_COMMIT = 128;
const NEVER_SPLIT = 8;
const MOST_QUEUED_PER_AGENT = 1024;
const MOST_QUEUED = 4096;

const BROKEN = failure("internal", "Countersign could not do this, and changed nothing. Its log says why.");
const LOST = failure(
  "unavailable",
  "Countersign could not confirm this with its database. Check whether it happened before trying again.",
);

type Waiting = Command & { answer(outcome: Outcome<unknown>): void };

/** The only way to change the database. Commands that arrive during one commit are decided meanwhile, and share the next. */
export class Writer {
  private readonly turns = new Turns<Waiting>();
  /** The commands whose turn has come, in order, apart from those that are being written. */
  private readonly next: Waiting[] = [];
  private running: Promise<void> | undefined;
  private onArrival: (() => void) | undefined;

  constructor(private readonly committer: Committer) {}

  commit<T>(command: Command<T>): Promise<Outcome<T>> {
    const { turns } = this;
    const full = turns.waitingFor(command.actorId) >= MOST_QUEUED_PER_AGENT || turns.size >= MOST_QUEUED;
    if (command.fromAgent && full) return Promise.resolve(BUSY);
    return new Promise((resolve) => {
      turns.add(command.actorId, { answer: resolve as Waiting["answer"], ...command });
      this.onArrival?.();
      this.running ??= this.run();
    });
  }

  /** How many commands are waiting for a commit. */
  get backlog(): number {
    return this.turns.size + this.next.length;
  }

  /** Resolves once everything queued has been answered. */
  async drain(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    do {
      // Requests that have already arrived get to join this commit.
      await nextTurn();
      if (this.committer.remembers) await this.commitFromMemory();
      else if (this.backlog > 0) await this.commitUnderLock(this.takeTurns().slice(0, MOST_PER_COMMIT));
    } while (this.backlog > 0);
    this.running = undefined;
  }

  private takeTurns(): Waiting[] {
    this.next.push(...this.turns.take(MOST_PER_COMMIT - this.next.length));
    return this.next;
  }

  /** Goes on until there is nothing to do or memory is in doubt. What was decided but not written stays next in line. */
  private async commitFromMemory(): Promise<void> {
    let landing: Promise<void> | undefined;
    let size = 0;
    while (this.committer.remembers) {
      const batch = this.committer.open();
      // A command at fault makes the committer forget, and is found again under the lock.
      await this.fill(batch, size).catch(() => {});
      await landing;
      if (!this.committer.remembers || this.backlog === 0) break;
      size = batch.outcomes.length;
      if (size > 0) landing = this.write(batch, this.next.splice(0, size));
    }
    await landing;
  }

  /** Decides commands as they arrive, until the commit before this one, of `before` commands, has landed. */
  private async fill(batch: Batch, before: number): Promise<void> {
    const { committer } = this;
    while (committer.remembers) {
      // With half of the commands in each of two commits, neither this process nor the database waits for the other.
      const half = Math.ceil((this.backlog + before) / 2);
      const most = Math.min(MOST_PER_COMMIT, Math.max(NEVER_SPLIT, half));
      const commands = this.takeTurns().slice(batch.outcomes.length, most);
      if (commands.length > 0 && !(await committer.decide(commands, batch))) return;
      const { writing } = committer;
      if (!writing || batch.outcomes.length === MOST_PER_COMMIT) return;
      const arrivedMeanwhile = this.turns.size > 0 && this.next.length < MOST_PER_COMMIT;
      const arrival = arrivedMeanwhile || new Promise<void>((resolve) => (this.onArrival = resolve));
      await Promise.race([writing, Promise.resolve(arrival).then(() => nextTurn())]);
    }
  }

  private async write(batch: Batch, commands: Waiting[]): Promise<void> {
    try {
      if (await this.committer.write(batch)) {
        this.answer(batch, commands);
        // The answers leave before the next commit is made ready, so that their callers are not kept idle by it.
        return await nextTurn();
      }
    } catch (err) {
      if (!wasRefused(err)) return fail(commands, LOST, err);
    }
    this.next.unshift(...commands);
  }

  /** `commands` are the first of those next in line. */
  private async commitUnderLock(commands: Waiting[]): Promise<void> {
    try {
      const batch = await this.committer.commitUnderLock(commands);
      this.answer(batch, this.next.splice(0, batch.outcomes.length));
    } catch (err) {
      const certainlyUnwritten = err instanceof CommandFault || wasRefused(err);
      // Halving finds the command at fault, so that its failure is its own.
      if (certainlyUnwritten && commands.length > 1)
        return this.commitUnderLock(commands.slice(0, commands.length >> 1));
      fail(this.next.splice(0, commands.length), certainlyUnwritten ? BROKEN : LOST, err);
    }
  }

  private answer(batch: Batch, commands: Waiting[]): void {
    this.committer.announce(batch);
    for (const [i, command] of commands.entries()) command.answer(batch.outcomes[i]!);
  }
}

function fail(commands: Waiting[], outcome: Outcome<never>, err: unknown): void {
  log.error({ err }, "A commit failed");
  for (const command of commands) command.answer(outcome);
}

/** The database objected to the data (SQLSTATE classes 22, 23, 54 and P0), as opposed to going away. */
function wasRefused(error: unknown): boolean {
  return error instanceof DatabaseError && /^(22|23|54|P0)/.test(error.code ?? "");
}
