import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { verifyExport } from "@/lib/client/verifier/verify-export";
import { must } from "@/lib/contract/outcome";
import { replaceSecrets } from "@/lib/platform/secrets";
import { unseal } from "@/lib/platform/vault";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import { followHandovers, NEXT_KEY } from "@/lib/proof/key-handover";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { generateSigner, parseSigner, type Signer } from "@/lib/proof/signed-note";
import { tool } from "@/test/company";
import { createConnectedWorld } from "@/test/connected-world";
import { exported, faultIn } from "@/test/exported";
import { createWorld, type World } from "@/test/world";
import { OPERATOR } from "../directory/caller";
import { submitDraft } from "../drafts/submit-draft";
import type { Installation } from "../installation";
import { saveChatHook } from "../notices/chat-verbs";
import { accept } from "../record/decision";
import { entry } from "../record/effects";
import { perform } from "../record/perform";
import { signedTree } from "../record/writer/head";
import { readHandovers } from "./read-handovers";
import { requireOwnKeys } from "./require-own-keys";
import { rotateEncryptionKey } from "./rotate-encryption-key";
import { handOverKey, rotateSigningKey } from "./rotate-signing-key";
import { SEALED_COLUMNS } from "./sealed-columns";

vi.mock("@/lib/platform/secrets", { spy: true });
const real = await vi.importActual<typeof import("@/lib/platform/secrets")>("@/lib/platform/secrets");

/** A rotation writes the file twice: it stops just after the first write, or just before the second. */
function crashAt(write: "first" | "second") {
  const crash = () => Promise.reject(new Error("Power cut"));
  const mock = vi.mocked(replaceSecrets);
  if (write === "first") mock.mockImplementationOnce((...args) => real.replaceSecrets(...args).then(crash));
  else mock.mockImplementationOnce(real.replaceSecrets).mockImplementationOnce(crash);
}

/** Searches every text column of the database, so that it does not depend on the list. */
async function credentials({ pool, secrets }: Installation, key: Parameters<typeof unseal>[0] = secrets) {
  const { rows: columns } = await pool.query(
    `SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public' AND data_type = 'text'`,
  );
  const each = columns.map(
    ({ table_name: t, column_name: c }) => `SELECT "${c}" AS v FROM "${t}" WHERE "${c}" LIKE 'v1.%'`,
  );
  return (await pool.query(each.join(" UNION ALL "))).rows.map(({ v }) => unseal(key, v)).toSorted();
}

const submit = (world: World, app: Installation) =>
  perform(app, submitDraft, world.as("desk"), { payload: tool() });
const headOf = ({ db }: Installation) => db.head.findFirstOrThrow();
const stranger = ({ signer }: Installation) => parseSigner(generateSigner(signer.name));

test("whatever seals a value stores it in a listed column", () => {
  const STORED_IN: Record<string, string> = {
    "agent-hooks/hook-verbs.ts": "AgentHook.address AgentHook.secret",
    "budgets/providers/provider-verbs.ts": "Provider.key",
    "connectors/replace-secret.ts": "Connector.secret",
    "connectors/save-mail-server.ts": "Connector.address",
    "connectors/save-webhook.ts": "Connector.address Connector.lookUpAddress Connector.secret",
    "directory/set-up-company.ts": "Provider.key",
    "inbound/mailboxes/save-mailbox.ts": "Channel.password",
    "keys/rotate-encryption-key.ts": "Provider.key",
    "notices/chat-verbs.ts": "ChatHook.address",
    "sign-in/identity-provider.ts": "IdentityProvider.sealedSecret",
    "upstreams/save-upstream.ts": "Connector.address Connector.secret",
  };
  const lib = join(import.meta.dirname, "../..");
  const sealers = readdirSync(lib, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .filter((file) => /\bseal\b[^;]*platform\/vault"/.test(readFileSync(join(lib, file), "utf8")));
  expect(sealers.toSorted()).toEqual(Object.keys(STORED_IN).map((file) => `domain/${file}`));
  const listed = Object.entries(SEALED_COLUMNS).flatMap(([table, all]) =>
    all.map((one) => `${table}.${one}`),
  );
  expect(new Set(listed)).toEqual(new Set(Object.values(STORED_IN).flatMap((columns) => columns.split(" "))));
});

test.for(["first", "second"] as const)(
  "every credential survives a new encryption key, with a crash at the %s write",
  async (crash) => {
    const providers = [
      { name: "lab", api: "openai" as const, baseUrl: "https://lab.example/v1", key: "sk-1" },
    ];
    const world = await createConnectedWorld({ company: { providers } });
    must(
      await perform(world.app, saveChatHook, world.as("odile"), {
        service: "slack",
        url: "https://chat.example/x",
      }),
    );
    const before = await credentials(world.app);
    expect(before).toEqual(expect.arrayContaining(["sk-1", "https://chat.example/x"]));
    crashAt(crash);
    await expect(rotateEncryptionKey(world.app)).rejects.toThrow("Power cut");
    const app = await world.openAnother();
    await requireOwnKeys(app);
    expect(await credentials(app)).toEqual(before);
    expect(await rotateEncryptionKey(app)).toEqual({ resealed: before.length, unreadable: [] });

    const after = await world.openAnother();
    await requireOwnKeys(after);
    expect(await credentials(after)).toEqual(before);
    await expect(credentials(after, world.app.secrets)).rejects.toThrow("another secrets.json");
    await expect(requireOwnKeys(world.app)).rejects.toThrow("out of date");
    const file = join(app.settings.dataDir, "secrets.json");
    expect(readFileSync(file, "utf8")).not.toContain(world.app.secrets.encryptionKey);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

test("no key changes beside a running server", async () => {
  const { app, openAnother } = await createWorld();
  await (await openAnother()).feed.follow();
  for (const rotate of [rotateEncryptionKey, rotateSigningKey])
    await expect(rotate(app)).rejects.toThrow("Stop every server");
  expect(await real.loadSecrets(app.settings.dataDir)).toEqual(app.secrets);
});

test("checkpoints and exports of every key still verify, and an old key can write no more", async () => {
  const world = await createWorld();
  const oldExport = await exported(world.app);
  const [kept, keys]: [string[], string[]] = [[], []];
  let { app } = world;
  for (let round = 0; round < 2; round++) {
    kept.push((await headOf(app)).checkpoint);
    keys.push(app.signer.verifierKey);
    await rotateSigningKey(app);
    expect(await submit(world, app)).toMatchObject({ ok: false });
    await expect(requireOwnKeys(app)).rejects.toThrow("out of date");
    app = await world.openAnother();
    await requireOwnKeys(app);
    must(await submit(world, app));
  }

  const folder = await exported(app);
  const { verifierKey } = app.signer;
  for (const checkpoint of kept)
    expect(verifyExport(folder, { checkpoint })).toMatchObject({ ok: true, verifierKey, formerKeys: keys });
  expect(verifyExport(oldExport)).toMatchObject({ ok: true, verifierKey: keys[0] });
  expect(followHandovers(NODE_PRIMITIVES, await readHandovers(app.db))).toEqual([...keys, verifierKey]);
  expect(await world.leaves({ type: "record.restored" })).toEqual([]);
  const forged = signCheckpoint(signedTree(await headOf(app), app.signer), stranger(app));
  expect(await faultIn(app, forged)).toMatch(/earlier checkpoint.*not signed by any/);
});

test.for(["first", "entry", "second"] as const)(
  "a new signing key is finished after a crash at: %s",
  async (crash) => {
    const world = await createWorld();
    const { checkpoint } = await headOf(world.app);
    crashAt(crash === "second" ? "second" : "first");
    await expect(rotateSigningKey(world.app)).rejects.toThrow("Power cut");
    const cutShort = await world.openAnother();
    const to = parseSigner(cutShort.secrets.nextSigningKey!).verifierKey;
    if (crash === "entry") must(await perform(cutShort, handOverKey, OPERATOR, { to }));
    await expect(requireOwnKeys(cutShort)).rejects.toThrow("cut short");

    expect(await rotateSigningKey(cutShort)).toBe(to);
    const app = await world.openAnother();
    must(await submit(world, app));
    expect(await readHandovers(app.db)).toHaveLength(1);
    expect(await faultIn(app, checkpoint)).toBeUndefined();
  },
);

test.for([
  ["the old key did not sign", /not signed by any/],
  ["is of other entries", /not those that the old key signed/],
  ["names another key", /not the key that the Record was last handed to/],
] as const)("the verifier refuses a handover that %s", async ([flaw, fault]) => {
  const world = await createWorld();
  const { app } = world;
  const old = stranger(app);
  const tree = signedTree(await headOf(app), app.signer);
  if (flaw === "is of other entries") must(await submit(world, app));
  const to: Signer = flaw === "names another key" ? stranger(app) : app.signer;
  const note = signCheckpoint(tree, flaw === "the old key did not sign" ? app.signer : old, [
    NEXT_KEY + to.verifierKey,
  ]);
  const effects = [entry("key.handed_over", { facts: { from: old.verifierKey, note } })];
  must(
    await app.writer.commit({
      actorId: OPERATOR.id,
      fromAgent: false,
      gather: async () => () => accept(null, effects),
    }),
  );
  expect(await faultIn(app)).toMatch(fault);
});
