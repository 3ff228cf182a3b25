import { isDeepStrictEqual } from "node:util";
import { OperatorError } from "@/lib/platform/operator-error";
import { loadSecrets } from "@/lib/platform/secrets";
import type { Installation } from "../installation";
import { countProcesses } from "../operation/count-processes";

/** A running process keeps the keys that it started with. */
export async function requireStopped(app: Installation): Promise<void> {
  const running = await countProcesses(app);
  if (running > 0)
    throw new OperatorError(`Stop every server and worker, then run this again. Running now: ${running}.`);
}

/** Runs a rotation with no server, worker or other rotation beside it. */
export async function whileAlone<T>(app: Installation, rotate: () => Promise<T>): Promise<T> {
  const client = await app.pool.connect();
  try {
    const { rowCount } = await client.query(
      "SELECT WHERE pg_try_advisory_lock(hashtext('countersign: keys'))",
    );
    if (rowCount !== 1 || !isDeepStrictEqual(app.secrets, await loadSecrets(app.settings.dataDir)))
      throw new OperatorError("Another command is changing the keys. Run this again when it has finished.");
    await requireStopped(app);
    return await rotate();
  } finally {
    await client.query("SELECT pg_advisory_unlock_all()").catch(() => {});
    client.release();
  }
}
