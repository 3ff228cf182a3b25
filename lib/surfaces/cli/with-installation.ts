import type { Outcome } from "@/lib/contract/outcome";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import { OperatorError } from "@/lib/platform/operator-error";
import { commandSettings } from "./last-address";

/** Opens the installation for one command, whether or not its server is running. */
export async function withInstallation<T>(run: (app: Installation) => Promise<T>): Promise<T> {
  const app = await openInstallation(commandSettings(process.env));
  try {
    return await run(app);
  } finally {
    await app.close();
  }
}

/** A declined verb becomes the command's one line of error. */
export function orFail<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new OperatorError(outcome.message);
  return outcome.value;
}
