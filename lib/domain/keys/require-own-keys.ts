import { OperatorError } from "@/lib/platform/operator-error";
import { fingerprint } from "@/lib/platform/vault";
import { parseCheckpoint } from "@/lib/proof/check-checkpoint";
import { ProofError } from "@/lib/proof/proof-error";
import type { Installation } from "../installation";
import { readEntries } from "../ledger/open-entry";
import { readHandovers } from "./read-handovers";

/**
 * A machine with the wrong keys would look healthy and commit nothing, so it does not start. A head that is
 * merely damaged is another matter: then the pages must stay up, for the owner to see why.
 */
export async function requireOwnKeys(app: Installation): Promise<void> {
  const { db, secrets, signer, settings } = app;
  if (secrets.nextSigningKey)
    throw new OperatorError("A change of key was cut short. Finish it with: countersign rotate-key signing");
  const { checkpoint } = await db.head.findFirstOrThrow();
  if ((originOf(checkpoint) ?? signer.name) !== signer.name) {
    throw new OperatorError(
      `This database was signed with other keys than those in ${settings.dataDir}. Copy its own secrets.json there.`,
    );
  }
  if (await wasRotatedElsewhere(app)) {
    throw new OperatorError(
      `The keys in ${settings.dataDir} are out of date. Copy secrets.json from where they were rotated.`,
    );
  }
}

async function wasRotatedElsewhere({ db, secrets, signer }: Installation): Promise<boolean> {
  if ((await readHandovers(db)).some(({ from }) => from === signer.verifierKey)) return true;
  const [last] = await readEntries(db, { type: "key.encryption_rotated" }, "desc", 1);
  const held = [secrets.encryptionKey, secrets.formerEncryptionKey];
  return last !== undefined && !held.some((key) => key && fingerprint(key) === last.facts.fingerprint);
}

function originOf(checkpoint: string): string | undefined {
  try {
    return parseCheckpoint(checkpoint).origin;
  } catch (error) {
    if (error instanceof ProofError) return undefined;
    throw error;
  }
}
