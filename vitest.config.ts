import { defineConfig } from "vitest/config";

/** Each replaces a module for everything that it loads, so it cannot share a process. */
const MOCKS_A_MODULE = ["lib/domain/keys/rotate-keys.test.ts", "lib/domain/directory/who-may.test.ts"];
const NOT_SOURCE = ["**/node_modules/**", "**/dist/**", ".next/**"];

const resolve = { alias: { "@": import.meta.dirname } };
const oxc = { jsx: { runtime: "automatic" } } as const;
const each = {
  env: { LOG_LEVEL: process.env.LOG_LEVEL ?? "error" },
  restoreMocks: true,
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  resolve,
  test: {
    // Loading the product again for each file would take longer than the tests do.
    projects: [
      {
        resolve,
        oxc,
        test: {
          ...each,
          name: "shared",
          include: ["**/*.test.{ts,tsx}"],
          exclude: [...NOT_SOURCE, ...MOCKS_A_MODULE],
          isolate: false,
        },
      },
      { resolve, oxc, test: { ...each, name: "isolated", include: MOCKS_A_MODULE } },
    ],
    maxWorkers: "100%",
    globalSetup: "test/global-setup.ts",
    teardownTimeout: 60_000,
  },
});
