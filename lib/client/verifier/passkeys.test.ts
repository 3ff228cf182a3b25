import { expect, test } from "vitest";
import type { FactsOf, Leaf } from "@/lib/contract/entries/catalogue";
import { must } from "@/lib/contract/outcome";
import type { Effect } from "@/lib/domain/record/effects";
import { perform } from "@/lib/domain/record/perform";
import { removePasskey } from "@/lib/domain/sign-in/passkeys/remove-passkey";
import { approveWithPasskey } from "@/lib/domain/signature/approve-draft";
import { undoApproval } from "@/lib/domain/signature/undo-approval";
import { approvalChallenge } from "@/lib/proof/approval-statement";
import { email } from "@/test/company";
import { exported, faultIn } from "@/test/exported";
import { createSigningWorld } from "@/test/signing-world";
import { shown } from "@/test/world";
import { verifyExport } from "./verify-export";

type Facts = FactsOf<"draft.approved">;

async function prepare(algorithm?: -7 | -8 | -257, undoSeconds = 0) {
  const world = await createSigningWorld({ company: { register: { undoSeconds } } });
  await world.demandPasskey();
  const device = await world.addDevice("carl", algorithm);
  const draft = await world.submit(email());

  /** A server that holds the Record's key, and writes what it likes into an approval's leaf. */
  async function approveDishonestly(change: (facts: Facts) => Partial<Facts>) {
    const alter = (effect: Effect) =>
      effect.effect === "entry" && effect.type === "draft.approved"
        ? { ...effect, facts: { ...effect.facts, ...change(effect.facts as Facts) } }
        : effect;
    const dishonest: typeof approveWithPasskey = {
      ...approveWithPasskey,
      decide(...given) {
        const { outcome, effects } = approveWithPasskey.decide(...given);
        return { outcome, effects: effects.map(alter) };
      },
    };
    const signing = await world.sign(draft, device);
    must(await perform(world.atOrigin, dishonest, world.as("carl"), { ...shown(draft), signing }));
    await world.catchUp();
  }
  return { world, device, draft, approveDishonestly };
}

test.each([-7, -8, -257] as const)(
  "a signature of algorithm %i is checked, also once its key is removed",
  async (algorithm) => {
    const { world, device, draft } = await prepare(algorithm);
    must(await world.approveSigned(draft, await world.sign(draft, device)));
    await world.catchUp();
    const { id: passkeyId } = await world.app.db.passkey.findFirstOrThrow();
    must(await perform(world.app, removePasskey, world.as("carl"), { passkeyId }));
    expect(verifyExport(await exported(world.app))).toMatchObject({
      ok: true,
      releases: 1,
      signedApprovals: 1,
    });
  },
);

test.each<[string, (facts: Facts) => Partial<Facts>, RegExp]>([
  ["leaves the signature out", () => ({ signed: undefined }), /no passkey had signed/],
  [
    "extends the expiry",
    () => ({ expiresAt: "2028-01-01T00:00:00.000Z" }),
    /something other than this approval/,
  ],
  ["names another Register", () => ({ register: 1 }), /something other than this approval/],
  [
    "names an unknown key",
    ({ signed }) => ({ signed: { ...signed!, passkey: "psk_x" } }),
    /did not then hold/,
  ],
  [
    "changes what was signed",
    ({ signed }) => ({ signed: { ...signed!, clientDataJSON: "e30" } }),
    /did not make its signature/,
  ],
])("a server that %s is caught", async (_name, change, fault) => {
  const { world, approveDishonestly } = await prepare();
  await approveDishonestly(change);
  expect(await faultIn(world.app)).toMatch(fault);
});

test("a server that takes a signature whose user was not verified is caught", async () => {
  const { world, device, draft, approveDishonestly } = await prepare();
  await approveDishonestly(({ signed, ...facts }) => {
    const challenge = approvalChallenge({ ...facts, draft: draft.id, nonce: signed!.nonce });
    return { signed: { ...signed!, ...device.get(challenge, { verified: false }).response } };
  });
  expect(await faultIn(world.app)).toMatch(/without verifying its user/);
});

test("a server that gives an undone approval again is caught", async () => {
  const { world, device, draft, approveDishonestly } = await prepare(-7, 30);
  must(await world.approveSigned(draft, await world.sign(draft, device)));
  must(await perform(world.app, undoApproval, world.as("carl"), { draftId: draft.id }));
  const [first] = (await world.leaves({ type: "draft.approved" })) as Leaf<"draft.approved">[];
  await approveDishonestly(() => ({ signed: first!.facts.signed }));
  expect(await faultIn(world.app)).toMatch(/used before/);
});
