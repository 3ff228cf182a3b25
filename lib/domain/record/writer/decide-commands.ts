import type { Db } from "@/lib/platform/database/open-database";
import type { Batch } from "./batch";
import { type Command, CommandFault } from "./command";
import { createRead } from "./create-read";
import type { WorkingSet } from "./working-set";

const MOST_BYTES_PER_COMMIT = 4 * 1024 * 1024;

class NeedsOwnCommit extends Error {}

function needOwnCommit(): never {
  throw new NeedsOwnCommit();
}

/** Decides the commands in order, into the batch. Returns false if it stopped at one that must wait for the next. */
export async function decideCommands(
  commands: readonly Command[],
  batch: Batch,
  { set, db, now }: { set: WorkingSet; db: Db; now: Date },
): Promise<boolean> {
  let next = 0;
  let first = false;
  let warming: Promise<unknown> | undefined;
  function warm(): Promise<unknown> {
    const ahead = createRead(set, now, needOwnCommit);
    return Promise.allSettled(commands.slice(next).map((later) => later.gather(ahead)));
  }
  const read = createRead(
    set,
    now,
    () => (first ? db : needOwnCommit()),
    // At the first question that memory cannot answer, the later commands ask theirs too, to share its query.
    () => (warming ??= warm()),
  );

  for (const command of commands) {
    if (batch.weight > MOST_BYTES_PER_COMMIT) return false;
    first = batch.weight === 0 && !set.writing;
    next += 1;
    try {
      const decide = await command.gather(read);
      if (warming) await warming;
      batch.add(command.actorId, decide(), now);
    } catch (cause) {
      await warming;
      if (cause instanceof NeedsOwnCommit) return false;
      throw new CommandFault("A command could not be decided", { cause });
    }
  }
  return true;
}
