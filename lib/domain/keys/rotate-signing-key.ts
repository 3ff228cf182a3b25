import { z } from "zod";
import { must } from "@/lib/contract/outcome";
import { OperatorError } from "@/lib/platform/operator-error";
import { replaceSecrets } from "@/lib/platform/secrets";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import { NEXT_KEY, openHandover } from "@/lib/proof/key-handover";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { generateSigner, parseSigner, type Signer } from "@/lib/proof/signed-note";
import { noticeRestore } from "../custody/self-check";
import { OPERATOR } from "../directory/caller";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { signedTree } from "../record/writer/head";
import { readHandovers } from "./read-handovers";
import { requireOwnKeys } from "./require-own-keys";
import { whileAlone } from "./while-alone";

export const handOverKey = defineVerb({
  name: "rotate the signing key",
  input: z.strictObject({ to: z.string() }),
  who: ["operator"],
  prepare: ({ signer }, { to }) => Promise.resolve({ ok: true as const, value: { signer, to } }),
  // Reading the head like this puts the verb first in its commit, so its entry follows exactly that tree.
  facts: async (read, { signer }) => signedTree(await read.db.head.findFirstOrThrow(), signer),
  decide(tree, { signer, to }) {
    const note = signCheckpoint(tree, signer, [NEXT_KEY + to]);
    return accept(null, [entry("key.handed_over", { facts: { from: signer.verifierKey, note } })]);
  },
});

/**
 * Returns the new verifier key. The new key is on disk before the Record names it, and the old one stays until
 * the head no longer needs it. After a crash, running this again carries on from whichever step was reached.
 */
export function rotateSigningKey(app: Installation): Promise<string> {
  return whileAlone(app, async () => {
    const { secrets, settings, signer } = app;
    if (!secrets.nextSigningKey) {
      await requireOwnKeys(app);
      if (!(await isSignedBy(app, signer)))
        throw new OperatorError("The Record's head is not the one that was signed. Restore a backup first.");
      await noticeRestore(app);
    }
    // The name is the Record's origin, which outside tools expect never to change.
    const nextSigningKey = secrets.nextSigningKey ?? generateSigner(signer.name);
    const next = parseSigner(nextSigningKey);
    await replaceSecrets(settings.dataDir, { ...secrets, nextSigningKey });

    const last = (await readHandovers(app.db)).at(-1);
    if (!last || openHandover(NODE_PRIMITIVES, last).to !== next.verifierKey)
      must(await perform(app, handOverKey, OPERATOR, { to: next.verifierKey }));
    while (!(await isSignedBy(app, next))) await signHeadAgain(app, next);

    await replaceSecrets(settings.dataDir, {
      ...secrets,
      signingKey: nextSigningKey,
      nextSigningKey: undefined,
    });
    return next.verifierKey;
  });
}

async function isSignedBy({ db }: Installation, signer: Signer): Promise<boolean> {
  const head = await db.head.findFirstOrThrow();
  try {
    signedTree(head, signer);
    return true;
  } catch {
    return false;
  }
}

/** The stamp moves too, so that a writer which still holds the old key must look at the head, and stop. */
async function signHeadAgain({ db, signer }: Installation, next: Signer): Promise<void> {
  const head = await db.head.findFirstOrThrow();
  const checkpoint = signCheckpoint(signedTree(head, signer), next);
  await db.head.updateMany({ where: { stamp: head.stamp }, data: { checkpoint, stamp: `${head.stamp}.` } });
}
