import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseSigner } from "@/lib/proof/signed-note";
import { temporaryFolder } from "@/test/temporary-folder";
import { loadSecrets } from "./secrets";

test("first starts that race all get the same keys, in a private file, and keep them", async () => {
  const dataDir = join(temporaryFolder(), "new", "data");
  const all = await Promise.all(Array.from({ length: 10 }, () => loadSecrets(dataDir)));
  const later = await loadSecrets(dataDir);
  expect(all).toEqual(all.map(() => later));
  expect(readdirSync(dataDir)).toEqual(["secrets.json"]);
  expect(statSync(join(dataDir, "secrets.json")).mode & 0o777).toBe(0o600);
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  expect(parseSigner(later.signingKey).name).toMatch(/^countersign\/[0-9a-f]{16}$/);
});

test("no key is shared between purposes or installations", async () => {
  const both = [await loadSecrets(temporaryFolder()), await loadSecrets(temporaryFolder())];
  expect(new Set(both.flatMap((secrets) => Object.values(secrets))).size).toBe(8);
});

test.each([
  ["cut short", (text: string) => text.slice(0, -20)],
  ["missing a key", (text: string) => text.replace("authSecret", "other")],
  ["holding a bad signing key", (text: string) => text.replace("countersign/", "countersign/x")],
])("a file that is %s is reported and left alone", async (_, damage) => {
  const dataDir = temporaryFolder();
  const file = join(dataDir, "secrets.json");
  await loadSecrets(dataDir);
  const damaged = damage(readFileSync(file, "utf8"));
  writeFileSync(file, damaged);
  await expect(loadSecrets(dataDir)).rejects.toThrow(`${file} is damaged`);
  expect(readFileSync(file, "utf8")).toBe(damaged);
});

test("a data folder that cannot be made names the setting", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  await expect(loadSecrets(join(file, "data"))).rejects.toThrow(/Set COUNTERSIGN_DATA/);
});
