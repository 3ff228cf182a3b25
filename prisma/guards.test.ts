// What plain SQL cannot do, even with the product's own credentials.
import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { perform } from "@/lib/domain/record/perform";
import { tool } from "@/test/company";
import { runSql } from "@/test/database";
import { createWorld } from "@/test/world";

test("the Record cannot be updated, deleted or truncated", async () => {
  const { url } = await createWorld();
  for (const sql of [
    `UPDATE "Entry" SET type = 'x' WHERE id = 0`,
    `DELETE FROM "Entry" WHERE id = 0`,
    `TRUNCATE "Entry" CASCADE`,
    `UPDATE "Detail" SET bytes = 'x'`,
    `DELETE FROM "Detail"`,
    `TRUNCATE "Detail"`,
    `UPDATE "Head" SET size = 1`,
    `DELETE FROM "Head"`,
  ]) {
    await expect(runSql(url, sql), sql).rejects.toThrow(/append-only/);
  }
});

test("an approval cannot be used twice, late, or for other bytes", async () => {
  const world = await createWorld();
  const [used, unused, other] = [
    await world.submit(tool()),
    await world.submit(tool()),
    await world.submit(tool()),
  ];
  for (const draft of [used, unused]) must(await world.approve(draft));
  must(
    await perform(world.app, claimDraft, world.as("desk"), {
      draftId: used.id,
      payloadHash: used.payloadHash,
    }),
  );
  const release = (draft: string, approvalOf: string, at = `a."createdAt"`) => `
    INSERT INTO "Release" SELECT d.id || '.1', d.id, d."payloadHash", ARRAY[a.id], ${at}, a."expiresAt"
    FROM "Draft" d, "Approval" a WHERE d.id = '${draft}' AND a."revisionId" = '${approvalOf}.1'`;

  const attempts: [string, RegExp][] = [
    [release(used.id, used.id), /duplicate key/],
    [release(unused.id, used.id), /that very revision/],
    [release(other.id, unused.id), /cleared draft/],
    [release(unused.id, unused.id, `a."expiresAt"`), /expired/],
    [`DELETE FROM "Release"`, /stays used/],
    [`UPDATE "Draft" SET state = 'cleared' WHERE id = '${used.id}'`, /opened again/],
    [
      `UPDATE "Approval" SET "revisionId" = '${other.id}.1' WHERE "revisionId" = '${used.id}.1'`,
      /not otherwise changed/,
    ],
    [`UPDATE "Approval" SET "expiresAt" = "expiresAt" + '1 day'`, /not otherwise changed/],
    [`UPDATE "Revision" SET bytes = 'x', "payloadHash" = encode(sha256('x'), 'hex')`, /never changes/],
  ];
  for (const [sql, refusal] of attempts) await expect(runSql(world.url, sql), sql).rejects.toThrow(refusal);
  await runSql(world.url, release(unused.id, unused.id));
  expect(await world.app.db.release.count()).toBe(2);
});

test("there is never a second owner, and never none", async () => {
  const { url } = await createWorld();
  await expect(runSql(url, `UPDATE "Person" SET kind = 'owner' WHERE name = 'Carl Reed'`)).rejects.toThrow(
    /one_owner/,
  );
  await expect(runSql(url, `UPDATE "Person" SET kind = 'staff' WHERE kind = 'owner'`)).rejects.toThrow(
    /always be an owner/,
  );
  await expect(runSql(url, `UPDATE "Person" SET active = false WHERE kind = 'owner'`)).rejects.toThrow(
    /owner_is_active/,
  );
});
