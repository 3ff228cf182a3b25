import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { generateSigner, parseSigner } from "@/lib/proof/signed-note";
import { ensureDataFolder, errorCode, flushFolder } from "./data-folder";
import { OperatorError } from "./operator-error";

/** 32 random bytes in base64. */
const key = z.base64().regex(/^.{43}=$/);

const secretsSchema = z.object({
  /** Signs the Record's checkpoints; in signed-note form. */
  signingKey: z.string().refine(parseSigner),
  /** Protects sign-in links and sessions. */
  authSecret: key,
  /** Encrypts the credentials that are kept in the database. */
  encryptionKey: key,
  /** For NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: at run time it replaces the key that ships in every copy of a build. */
  actionsKey: key,
  /** Each is here only while its key is being rotated. */
  formerEncryptionKey: key.optional(),
  nextSigningKey: z.string().refine(parseSigner).optional(),
});

export type Secrets = z.infer<typeof secretsSchema>;

/** Reads the installation's keys from the data folder, making them the first time. */
export async function loadSecrets(dataDir: string): Promise<Secrets> {
  const file = join(dataDir, "secrets.json");
  if (!existsSync(file)) await createSecrets(file);
  const text = await readFile(file, "utf8").catch((cause: unknown) => {
    throw new OperatorError(
      `Cannot read ${file} (${errorCode(cause)}). Run Countersign as the file's owner.`,
    );
  });
  try {
    return secretsSchema.parse(JSON.parse(text));
  } catch {
    // The parser's own message would quote the file.
    throw new OperatorError(
      `${file} is damaged. Restore it from a backup: new keys could not continue the Record.`,
    );
  }
}

export function newKey(): string {
  return randomBytes(32).toString("base64");
}

/** For a rotation. After a crash the file is wholly the old one or wholly the new. */
export function replaceSecrets(dataDir: string, secrets: Secrets): Promise<void> {
  return writeSecrets(join(dataDir, "secrets.json"), secrets, rename);
}

/** A link appears whole or not at all, and never overwrites, so of several first starts one wins for all. */
async function createSecrets(file: string): Promise<void> {
  const secrets: Secrets = {
    signingKey: generateSigner(`countersign/${randomBytes(8).toString("hex")}`),
    authSecret: newKey(),
    encryptionKey: newKey(),
    actionsKey: newKey(),
  };
  await ensureDataFolder(dirname(file));
  await writeSecrets(file, secrets, link);
}

async function writeSecrets(file: string, secrets: Secrets, putInPlace: typeof link): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
    await putInPlace(draft, file);
  } catch (cause) {
    if (errorCode(cause) !== "EEXIST")
      throw new OperatorError(`Cannot write ${file} (${errorCode(cause)}).`, { cause });
  } finally {
    await rm(draft, { force: true });
  }
  await flushFolder(dirname(file));
}
