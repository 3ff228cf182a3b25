import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, type MockInstance, test, vi } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";
import { installProgram } from "./install-program";

let stderr: MockInstance;
beforeEach(() => {
  stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
});

test("it says what it runs, passes over what is absent or fails, and stops at the first that works", async () => {
  const folder = temporaryFolder();
  await installProgram("Widget", [
    [["no-such-package-manager"]],
    [["false"], ["touch", join(folder, "after a failure")]],
    [["touch", join(folder, "installed")]],
    [["touch", join(folder, "after success")]],
  ]);
  expect(readdirSync(folder)).toEqual(["installed"]);
  expect(stderr).toHaveBeenLastCalledWith(expect.stringMatching(/^Widget is missing.*touch .*installed\n$/));
});

test("when nothing works it says so in one line", async () => {
  await expect(installProgram("Widget", [[["false"]]])).rejects.toThrow(
    "Widget is missing and was not installed.",
  );
});
