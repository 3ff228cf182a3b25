import { expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { temporaryFolder } from "@/test/temporary-folder";
import { commandSettings, keepAddress } from "./last-address";

test("a command points where the server last ran, unless it is told otherwise", () => {
  const env = { NODE_ENV: "test", COUNTERSIGN_DATA: temporaryFolder() } as const;
  expect(commandSettings(env).appUrl).toBe("http://127.0.0.1:3000");
  keepAddress(readSettings({ ...env, PORT: "4310" }));
  expect(commandSettings(env).appUrl).toBe("http://127.0.0.1:4310");
  expect(commandSettings({ ...env, PORT: "4000" }).appUrl).toBe("http://127.0.0.1:4000");
});
