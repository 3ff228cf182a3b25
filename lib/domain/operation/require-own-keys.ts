import { OperatorError } from "@/lib/platform/operator-error";
import { parseCheckpoint } from "@/lib/proof/check-checkpoint";
import { ProofError } from "@/lib/proof/proof-error";
import type { Installation } from "../installation";

/**
 * A machine that joins a database without its keys would look healthy and commit nothing, so it does not start.
 * A head that is merely damaged is another matter: then the pages must stay up, for the owner to see why.
 */
export async function requireOwnKeys({ db, signer, settings }: Installation): Promise<void> {
  const { checkpoint } = await db.head.findFirstOrThrow();
  if ((originOf(checkpoint) ?? signer.name) === signer.name) return;
  throw new OperatorError(
    `This database was signed with other keys than those in ${settings.dataDir}. Copy its own secrets.json there.`,
  );
}

function originOf(checkpoint: string): string | undefined {
  try {
    return parseCheckpoint(checkpoint).origin;
  } catch (error) {
    if (error instanceof ProofError) return undefined;
    throw error;
  }
}
