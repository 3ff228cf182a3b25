import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { signCheckpoint } from "@/lib/proof/checkpoint";
import { planConsistency, planInclusion } from "@/lib/proof/plan-proof";
import { appendLeaf, EMPTY_TREE, packFrontier } from "@/lib/proof/tree";
import { email } from "@/test/company";
import { exported, faultIn, linesOf, withTriggersOff, worldWithHistory } from "@/test/exported";
import { askGoVerifier } from "@/test/go-verifier/ask-go-verifier";
import { verifyExport } from "./verify-export";

type World = Awaited<ReturnType<typeof worldWithHistory>>;

const swap = (column: string, from: string, to: string) =>
  `convert_to(replace(convert_from(${column}, 'UTF8'), '${from}', '${to}'), 'UTF8')`;
const CHANGED = swap("bytes", "1200.00", "9200.00");

test.each([
  [
    "edits an entry",
    `UPDATE "Entry" SET leaf = ${swap("leaf", "operator", "system")} WHERE id = 4`,
    /Entry 4 was edited/,
  ],
  ["makes an entry unreadable", `UPDATE "Entry" SET leaf = '\\xff00' WHERE id = 4`, /Entry 4 was edited/],
  ["deletes an entry", `DELETE FROM "Entry" WHERE id = 4`, /Entry 5 stands where entry 4 should/],
  [
    "reorders entries",
    `UPDATE "Entry" e SET leaf = o.leaf, hashes = o.hashes FROM "Entry" o WHERE e.id IN (4, 5) AND o.id = 9 - e.id`,
    /Entry 5 stands where entry 4 should/,
  ],
  [
    "inserts an entry",
    `INSERT INTO "Entry" SELECT 999, at, type, "actorId", null, null, leaf, hashes FROM "Entry" WHERE id = 4`,
    /Entry \d+ was inserted/,
  ],
  ["cuts the tail under the head", `DELETE FROM "Entry" WHERE id >= 20`, /entries from 20 on are missing/],
  [
    "edits a detail",
    `UPDATE "Detail" SET bytes = ${swap("bytes", "Harbour", "Arbour")}`,
    /Entry 0 .*detail is not the one/,
  ],
  [
    "deletes a detail",
    `DELETE FROM "Detail" WHERE "entryId" = 2`,
    /Entry 2: Its detail is missing, and no erasure/,
  ],
  [
    "changes a payload",
    `ALTER TABLE "Revision" DROP CONSTRAINT "Revision_hash_is_of_bytes"; UPDATE "Revision" SET bytes = ${CHANGED}`,
    /The payload of revision drf_\w+\.1 does not agree/,
  ],
  [
    "changes a payload and its hash",
    `UPDATE "Revision" SET bytes = ${CHANGED}, "payloadHash" = encode(sha256(${CHANGED}), 'hex')`,
    /evision drf_\w+\.1 does not agree/,
  ],
  [
    "empties a payload",
    `ALTER TABLE "Revision" DROP CONSTRAINT "Revision_hash_is_of_bytes"; UPDATE "Revision" SET bytes = ''`,
    /The payload of revision drf_\w+\.1 is on the Record, but is missing/,
  ],
  [
    "changes a draft's evidence",
    `UPDATE "Revision" SET context = context || '{"reason": "No"}'`,
    /evidence and context/,
  ],
  ["changes an attachment", `UPDATE "Attachment" SET content = 'Sixty days'`, /attachment is not the one/],
  ["deletes an attachment", `DELETE FROM "Attachment"`, /attachment \w+ is missing/],
  [
    "forges an approval row",
    `INSERT INTO "Approval" (id, "revisionId", "payloadHash", "personId", under, holds, "createdAt", "expiresAt")
     SELECT 'apr_forged', d.id || '.1', "payloadHash", p.id, '[]', '{}', now(), now()
     FROM "Draft" d, "Person" p WHERE state = 'waiting' AND p.kind = 'owner'`,
    /Approval apr_forged is in the export, but no entry/,
  ],
  [
    "changes an approver",
    `UPDATE "Approval" SET "personId" = 'per_other'`,
    /Approval apr_\w+ does not agree/,
  ],
  ["deletes a release", `DELETE FROM "Release"`, /release of revision \S+ is on the Record, but is missing/],
  [
    "clears a draft",
    `UPDATE "Draft" SET state = 'cleared' WHERE state = 'waiting'`,
    /Draft drf_\w+ does not agree/,
  ],
  [
    "grants a scope",
    `UPDATE "Person" SET grants = '[{"scope": "spend"}]' WHERE name = 'Stan Webb'`,
    /authority of person/,
  ],
  [
    "changes an address",
    `UPDATE "Person" SET identities = '{a@b.example}' WHERE kind = 'owner'`,
    /Person per_/,
  ],
  ["widens an agent's rights", `UPDATE "Agent" SET may = '{"payment": "commit"}'`, /Agent agt_/],
  [
    "turns the dial",
    `UPDATE "RegisterVersion" SET settings = settings || '{"dial": "everything"}'`,
    /Register version 1/,
  ],
  ["edits a source", `UPDATE "Source" SET text = 'Free'`, /text of source/],
  ["drops a suppression", `DELETE FROM "Suppression"`, /Suppression sup_\w+ is on the Record/],
])("a superuser who %s is caught", async (_name, sql, fault) => {
  const { app, url } = await worldWithHistory();
  await withTriggersOff(url, sql);
  expect(await faultIn(app)).toMatch(fault);
});

/** Replaces the Record with sound hashes throughout. Only someone who also has the key can sign it. */
async function rewrite(world: World, change: (leaves: string[]) => string[], signed: boolean) {
  const leaves = change(linesOf(await exported(world.app), "leaves.jsonl"));
  let tree = EMPTY_TREE;
  const updates = leaves.map((leaf, id) => {
    const grown = appendLeaf(tree, Buffer.from(leaf));
    tree = grown.tree;
    return `UPDATE "Entry" SET leaf = '\\x${Buffer.from(leaf).toString("hex")}', hashes = '\\x${grown.stored.toString("hex")}' WHERE id = ${id};`;
  });
  const checkpoint = signed ? `, checkpoint = '${signCheckpoint(tree, world.app.signer)}'` : "";
  await withTriggersOff(
    world.url,
    `${updates.join("")} UPDATE "Head" SET size = ${tree.size}, frontier = '\\x${packFrontier(tree).toString("hex")}'${checkpoint};
     DELETE FROM "Entry" WHERE id >= ${tree.size}; DELETE FROM "Detail" WHERE "entryId" >= ${tree.size}`,
  );
}

const checkpointOf = async ({ app }: World) => (await app.db.head.findFirstOrThrow()).checkpoint;
const backdate = (leaves: string[]) => leaves.with(0, leaves[0]!.replace('"2027', '"2026'));

test("recomputing every hash is caught by the signature, and signing afresh by an earlier checkpoint", async () => {
  const world = await worldWithHistory();
  const kept = await checkpointOf(world);
  expect(await faultIn(world.app, kept)).toBeUndefined();
  await rewrite(world, backdate, false);
  expect(await faultIn(world.app)).toMatch(/rewritten, hashes and all/);
  await rewrite(world, (leaves) => leaves, true);
  expect(await faultIn(world.app)).toBeUndefined();
  expect(await faultIn(world.app, kept)).toMatch(/has been rewritten: its first \d+ entries/);
});

test("a cut tail is caught by an earlier checkpoint, and another Record's checkpoint is not taken for one", async () => {
  const [world, other] = [await worldWithHistory(), await worldWithHistory()];
  const kept = await checkpointOf(world);
  await rewrite(world, (leaves) => leaves.slice(0, -1), true);
  expect(await faultIn(world.app, kept)).toMatch(/has been cut short/);
  expect(await faultIn(world.app, await checkpointOf(other))).toMatch(/^The earlier checkpoint/);
});

test.each([
  ["draft.approved", /"expiresAt":"2027/, '"expiresAt":"2026', /released after approval \w+ had expired/],
  ["draft.approved", /"clears":true/, '"clears":false', /released when it was waiting/],
  ["draft.approved", /"amount":"1200"/, '"amount":"5000.01"', /did not hold the scope/],
  ["draft.approved", /"currency":"GBP"/, '"currency":"EUR"', /did not hold the scope/],
  ["draft.approved", /"payloadHash":"./, '"payloadHash":"x', /but the draft's was then/],
  ["draft.released", /"approvals":\["apr_/, '"approvals":["apr_x', /void, used or never given/],
  ["draft.released", /"approvals":\[[^\]]*\]/, '"approvals":[]', /without a person though the rule \w+ held/],
  ["draft.released", /"people":1/, '"people":2', /fewer than the 2 people/],
  ["draft.released", /"scopes":\[/, '"scopes":["scp_more",', /anyone who then held the scope scp_more/],
  ["draft.released", /"suppression":"pass"/, '"suppression":"refuse"', /suppression refused it/],
  ["draft.released", /draft\.released/, "draft.delayed", /became done when it was cleared/],
  ["draft.done", /"type":"draft.done"/, '"type":"draft.released"', /released when it was sending/],
])("even the key's holder cannot sign a false story: %s with %s", async (type, from, to, fault) => {
  const world = await worldWithHistory();
  const isTarget = (leaf: string) => leaf.includes(`"${type}"`) && leaf.includes(world.paid.id);
  await rewrite(
    world,
    (leaves) => leaves.map((leaf) => (isTarget(leaf) ? leaf.replace(from, to) : leaf)),
    true,
  );
  expect(await faultIn(world.app)).toMatch(fault);
});

test("any changed, added or lost byte of any file is caught", async () => {
  const folder = await exported((await worldWithHistory()).app);
  const names = [
    "leaves.jsonl",
    "checkpoint",
    "payloads.jsonl",
    "details.jsonl",
    "drafts.jsonl",
    "verifier.key",
    "company.json",
  ];
  const damage = fc.tuple(fc.constantFrom(...names), fc.nat(), fc.integer({ min: 1, max: 255 }), fc.nat(2));
  fc.assert(
    fc.property(damage, ([name, place, flip, how]) => {
      const file = join(folder, name);
      const honest = readFileSync(file);
      const at = place % honest.length;
      const middle = [[honest[at]! ^ flip], [flip, honest[at]!], []][how]!;
      writeFileSync(
        file,
        Buffer.concat([honest.subarray(0, at), Buffer.from(middle), honest.subarray(at + 1)]),
      );
      const { ok } = verifyExport(folder);
      writeFileSync(file, honest);
      expect(ok).toBe(false);
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(verifyExport(folder).ok).toBe(true);
  rmSync(join(folder, "manifest"));
  expect(verifyExport(folder)).toEqual({ ok: false, fault: "manifest is missing." });
});

test("a file slipped in beside an export is named, and so is a path that is no folder", async () => {
  const folder = await exported((await worldWithHistory()).app);
  expect(verifyExport(folder)).toMatchObject({ ok: true, unsigned: [] });
  for (const name of ["approvals-2.jsonl", ".DS_Store"]) writeFileSync(join(folder, name), "{}\n");
  expect(verifyExport(folder)).toMatchObject({ ok: true, unsigned: ["approvals-2.jsonl"] });
  expect(verifyExport(join(folder, "gone"))).toMatchObject({ fault: expect.stringContaining("no folder") });
  expect(verifyExport(join(folder, "manifest"))).toMatchObject({ fault: expect.stringContaining("Unpack") });
  expect(verifyExport(join(folder, "schemas"))).toMatchObject({
    fault: expect.stringContaining("no export"),
  });
});

// CI installs Go, so there its absence is a failure.
const mustAskGo = Boolean(process.env.CI) || existsSync("/usr/share/gocode/src/golang.org/x/mod/sumdb");

test.runIf(mustAskGo)(
  "Go's verifier accepts a real export, and the proofs that its installation stored",
  async () => {
    const world = await worldWithHistory();
    const older = await world.app.db.head.findFirstOrThrow();
    await world.submit(email({ subject: "Later" }));
    const folder = await exported(world.app);
    const checkpoint = readFileSync(join(folder, "checkpoint"), "utf8");
    const leaves = linesOf(folder, "leaves.jsonl").map((line) => Buffer.from(line));
    const stored = new Map((await world.app.db.entry.findMany()).map(({ id, hashes }) => [id, hashes]));
    const proof = planConsistency(older.size, leaves.length).build(stored);
    const [objection, ...verdicts] = askGoVerifier(linesOf(folder, "verifier.key")[0]!, [
      { kind: "leaves", checkpoint, leaves: leaves.toReversed() },
      { kind: "leaves", checkpoint, leaves },
      { kind: "consistency", checkpoint, older: older.checkpoint, proof },
      ...leaves.map((leaf, index) => ({
        kind: "inclusion" as const,
        checkpoint,
        index,
        leaf,
        proof: planInclusion(index, leaves.length).build(stored),
      })),
    ]);
    expect(objection).not.toBeNull();
    expect(new Set(verdicts)).toEqual(new Set([null]));
  },
);
