import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";
import { isInstalled, make } from "./steps.mjs";

test("a folder is made again only when an input changed, it is gone, or the last try failed", async () => {
  const [sources, output] = [temporaryFolder(), temporaryFolder()];
  const work = vi.fn(() => void mkdirSync(output, { recursive: true }));
  const remakesAfter = async (change: () => void) => {
    change();
    work.mockClear();
    await make(output, [sources], work);
    return work.mock.calls.length === 1;
  };
  expect(await remakesAfter(() => writeFileSync(join(sources, "a.ts"), "1"))).toBe(true);
  expect(await remakesAfter(() => writeFileSync(join(sources, "a.ts"), "1"))).toBe(false);
  expect(await remakesAfter(() => writeFileSync(join(sources, "a.test.ts"), "1"))).toBe(false);
  expect(await remakesAfter(() => writeFileSync(join(sources, "a.ts"), "2"))).toBe(true);
  expect(await remakesAfter(() => renameSync(join(sources, "a.ts"), join(sources, "b.ts")))).toBe(true);
  expect(await remakesAfter(() => rmSync(output, { recursive: true }))).toBe(true);

  writeFileSync(join(sources, "b.ts"), "broken");
  await expect(make(output, [sources], () => Promise.reject(new Error("Broken")))).rejects.toThrow("Broken");
  expect(await remakesAfter(() => writeFileSync(join(sources, "b.ts"), "2"))).toBe(true);
});

test("packages count as installed only at the lockfile's versions, those for other platforms aside", () => {
  const checkout = temporaryFolder();
  const before = process.cwd();
  process.chdir(checkout);
  onTestFinished(() => process.chdir(before));
  const write = (file: string, packages: object) => writeFileSync(file, JSON.stringify({ packages }));
  const isInstalledWith = (packages: object) => (
    write("node_modules/.package-lock.json", packages),
    isInstalled()
  );

  write("package-lock.json", { "": {}, pg: { version: "2" }, darwin: { version: "1", optional: true } });
  expect(isInstalled()).toBe(false);
  mkdirSync("node_modules");
  expect(isInstalledWith({})).toBe(false);
  expect(isInstalledWith({ pg: { version: "1" } })).toBe(false);
  expect(isInstalledWith({ pg: { version: "2" } })).toBe(true);
});
