import { setImmediate as nextTurn } from "node:timers/promises";
import { DatabaseError } from "pg";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { log } from "@/lib/platform/log";
import { type Command, CommandFault, type Committer } from "./committer";

const MOST_PER_COMMIT = 128;
const MOST_QUEUED_PER_AGENT = 1024;
const MOST_QUEUED = 4096;

const BUSY = failure("unavailable", "Countersign is busy and did nothing. Try again in a moment.");
const BROKEN = failure("internal", "Countersign could not do this, and changed nothing. Its log says why.");
const LOST = failure(
  "unavailable",
  "Countersign could not confirm this with its database. Check whether it happened before trying again.",
);

type Waiting = Command & { answer(outcome: Outcome<unknown>): void };

/** The only way to change the database. Commands that arrive during one commit share the next. */
export class Writer {
  /** A queue per actor, served in turn, so that one busy agent cannot keep a person waiting. */
  private readonly queues = new Map<string, Waiting[]>();
  private queued = 0;
  private running: Promise<void> | undefined;

  constructor(private readonly committer: Committer) {}

  commit<T>(command: Command<T>): Promise<Outcome<T>> {
    const queue = this.queues.get(command.actorId) ?? [];
    const full = queue.length >= MOST_QUEUED_PER_AGENT || this.queued >= MOST_QUEUED;
    if (command.fromAgent && full) return Promise.resolve(BUSY);
    return new Promise((resolve) => {
      queue.push({ answer: resolve as Waiting["answer"], ...command });
      this.queues.set(command.actorId, queue);
      this.queued += 1;
      this.running ??= this.run();
    });
  }

  /** How many commands are waiting for their turn. */
  get backlog(): number {
    return this.queued;
  }

  /** Resolves once everything queued has been answered. */
  async drain(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.queued > 0) {
      // Requests that have already arrived get to join this commit.
      await nextTurn();
      await this.commitAll(this.takeTurns());
    }
    this.running = undefined;
  }

  private takeTurns(): Waiting[] {
    const taken: Waiting[] = [];
    // A Map iterates over what is added meanwhile, so putting a queue back sends it to the end of the line.
    for (const [actorId, queue] of this.queues) {
      taken.push(queue.shift()!);
      this.queues.delete(actorId);
      if (queue.length > 0) this.queues.set(actorId, queue);
      if (taken.length === MOST_PER_COMMIT) break;
    }
    this.queued -= taken.length;
    return taken;
  }

  private async commitAll(commands: Waiting[]): Promise<void> {
    try {
      while (commands.length > 0) {
        for (const outcome of await this.committer.commit(commands)) commands.shift()!.answer(outcome);
      }
    } catch (err) {
      const certainlyUnwritten = err instanceof CommandFault || wasRefused(err);
      if (certainlyUnwritten && commands.length > 1) {
        // Halving finds the command at fault, so that its failure is its own.
        await this.commitAll(commands.splice(0, commands.length >> 1));
        return this.commitAll(commands);
      }
      log.error({ err }, "A commit failed");
      for (const command of commands) command.answer(certainlyUnwritten ? BROKEN : LOST);
    }
  }
}

/** The database objected to the data (SQLSTATE classes 22, 23, 54 and P0), as opposed to going away. */
function wasRefused(error: unknown): boolean {
  return error instanceof DatabaseError && /^(22|23|54|P0)/.test(error.code ?? "");
}
