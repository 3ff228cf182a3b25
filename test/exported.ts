// Exports an installation, and reaches into its database as a superuser would.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyExport } from "@/lib/client/verifier/verify-export";
import { must } from "@/lib/contract/outcome";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { exportToFolder } from "@/lib/domain/export/export-to-folder";
import type { Installation } from "@/lib/domain/installation";
import { indexBatch } from "@/lib/domain/ledger/search/follow-record";
import { perform } from "@/lib/domain/record/perform";
import { Prisma } from "@/lib/platform/database/generated/client";
import { email, payment } from "./company";
import { runSql } from "./database";
import { temporaryFolder } from "./temporary-folder";
import { createWorld, type World } from "./world";

export async function exported(app: Installation) {
  const folder = temporaryFolder();
  await exportToFolder(app, folder);
  return folder;
}

/** What verifying a fresh export finds wrong, if anything. */
export async function faultIn(app: Installation, checkpoint?: string) {
  const result = verifyExport(await exported(app), { checkpoint });
  return result.ok ? undefined : result.fault;
}

export function linesOf(folder: string, file: string) {
  return readFileSync(join(folder, file), "utf8").split("\n").slice(0, -1);
}

/** Each table and file that holds the text, with binary columns read as text. */
export async function placesWith({ app }: Pick<World, "app">, text: RegExp) {
  while (await indexBatch(app));
  const places: string[] = [];
  for (const table of [
    ...Object.keys(Prisma.ModelName).map((name) => `"${name}"`),
    "graphile_worker._private_jobs",
  ]) {
    const values = (await app.pool.query(`TABLE ${table}`)).rows.flatMap((row) => Object.entries(row));
    for (const [column, value] of values)
      if (text.test(Buffer.isBuffer(value) ? value.toString() : JSON.stringify(value)))
        places.push(`${table}.${column}`);
  }
  for (const file of readdirSync(app.settings.dataDir, { recursive: true, withFileTypes: true }))
    if (file.isFile() && text.test(readFileSync(join(file.parentPath, file.name), "utf8")))
      places.push("a file");
  return [...new Set(places)];
}

export function withTriggersOff(url: string, sql: string) {
  return runSql(url, `SET session_replication_role = replica; ${sql}`);
}

export const TERMS = { name: "terms.txt", type: "text/plain", content: btoa("Thirty days net") };

/** The test company, once a letter with an attachment has gone, a payment has been made and another waits. */
export async function worldWithHistory() {
  const world = await createWorld();
  const { app, as } = world;
  const letter = await world.submit(email({ attachments: [TERMS] }), { reason: "She asked" });
  must(await world.approve(letter));
  await world.catchUp();
  const paid = await world.submit(payment());
  must(await world.approve(paid, "priya"));
  must(await perform(app, claimDraft, as("desk"), { draftId: paid.id, payloadHash: paid.payloadHash }));
  must(await perform(app, reportDraft, as("desk"), { draftId: paid.id, outcome: "done" }));
  const waiting = await world.submit(payment({ amount: "9000.00", reference: "INV-2" }));
  return { ...world, letter, paid, waiting };
}
