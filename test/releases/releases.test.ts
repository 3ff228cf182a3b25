// What each release stored must open, whole, for ever. Never change or remove a file here.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { verifyExport } from "@/lib/client/verifier/verify-export";
import { restore } from "@/lib/domain/custody/backup";
import { readRevision } from "@/lib/domain/drafts/revision";
import { viewDraft } from "@/lib/domain/drafts/view-draft";
import { exportToFolder } from "@/lib/domain/export/export-to-folder";
import { openInstallation } from "@/lib/domain/installation";
import { readRegister } from "@/lib/domain/register/current-register";
import { readSettings } from "@/lib/platform/settings";
import { createTestDatabase } from "../database";
import { temporaryFolder } from "../temporary-folder";

const releases = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".zip"));

function unpack(release: string) {
  const folder = temporaryFolder();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(import.meta.dirname, release))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

test.each(releases)("the export in %s verifies, and its database opens and extends it", async (release) => {
  const folder = unpack(release);
  const then = verifyExport(join(folder, "export"));
  if (!then.ok) throw new Error(then.fault);
  expect(then.releases).toBeGreaterThan(0);

  const database = await createTestDatabase({ empty: true });
  onTestFinished(database.drop);
  const settings = readSettings({ COUNTERSIGN_DATA: temporaryFolder(), DATABASE_URL: database.url });
  await restore(settings, join(folder, "backup"));
  const app = await openInstallation(settings);
  onTestFinished(() => app.close());

  const read = app.read();
  expect((await readRegister(read)).classes.length).toBeGreaterThan(0);
  const views = [];
  for (const draft of await read.all("Draft", {})) {
    views.push(viewDraft(app, { draft, revision: await readRevision(read, draft) }));
  }
  expect(new Set(views.map(({ payload }) => payload.kind))).toEqual(
    new Set(["email", "message", "payment", "tool"]),
  );

  await exportToFolder(app, join(folder, "now"));
  const checkpoint = readFileSync(join(folder, "export", "checkpoint"), "utf8");
  expect(verifyExport(join(folder, "now"), { checkpoint })).toMatchObject({
    ok: true,
    releases: then.releases,
    extendsEntries: then.entries,
  });
});
