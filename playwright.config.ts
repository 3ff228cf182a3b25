import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium";

// No server or page here runs for long enough to repay V8's optimising compilers, which take a sixth of the CPU.
process.env.TEST_NODE_FLAGS = "--no-opt --liftoff-only";

// Each spec starts the built command itself, on a port and a database of its own.
export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  globalSetup: "./test/global-setup.ts",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    browserName: "chromium",
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: await findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--disable-gpu",
        "--js-flags=--no-opt --no-maglev",
      ],
    },
  },
});
