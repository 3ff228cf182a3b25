import { isAbsolute } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OperatorError } from "./operator-error";
import { findPackageRoot } from "./package-root";
import { readSettings } from "./settings";

test("with nothing set it serves on loopback and keeps its data outside the checkout", () => {
  const settings = readSettings({ PORT: "", DATABASE_URL: "" });
  expect(settings).toMatchObject({ port: 3000, host: "127.0.0.1", appUrl: "http://127.0.0.1:3000" });
  expect(settings.databaseUrl).toBeUndefined();
  expect(isAbsolute(settings.dataDir)).toBe(true);
  expect(settings.dataDir.startsWith(findPackageRoot())).toBe(false);
});

test.each([
  [{ HOST: "0.0.0.0", PORT: "8080" }, "http://127.0.0.1:8080"],
  [{ HOST: "::1" }, "http://[::1]:3000"],
  [{ HOST: "localhost", PORT: "80" }, "http://localhost"],
  [{ APP_URL: "https://Gate.Example.com/" }, "https://gate.example.com"],
])("%j is reached at %s", (env, appUrl) => {
  expect(readSettings(env).appUrl).toBe(appUrl);
});

test.each([
  "postgres://me:pw@db.example/gate?sslmode=verify-full",
  "postgresql://me@/gate?host=/run/postgresql",
])("%s is a database", (url) => expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url));

test.each([
  ["PORT", "0"],
  ["PORT", "65536"],
  ["PORT", "3e3"],
  ["HOST", "localhost:3000"],
  ["APP_URL", "gate.example.com"],
  ["APP_URL", "https://gate.example.com/inbox"],
  ["APP_URL", "https://me:hunter2@gate.example.com"],
  ["DATABASE_URL", "mysql://me:hunter2@db.example/gate"],
  ["DATABASE_URL", "postgres://me:hunter2#@db.example/gate"],
  ["SMTP_URL", "http://me:hunter2@mail.example"],
  ["SMTP_URL", "smtp:hunter2"],
  ["SMTP_URL", "smtp://me:hunter2@mail.example?secure=true"],
  ["SMTP_URL", "smtp://:hunter2@mail.example"],
  ["LOG_LEVEL", "loud"],
])("%s=%s is refused by name, without the password", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2).*$`));
});

test("no value makes it fail in any other way", () => {
  const name = fc.constantFrom("PORT", "HOST", "APP_URL", "DATABASE_URL", "SMTP_URL", "COUNTERSIGN_DATA");
  const value = fc.oneof(fc.string(), fc.webUrl(), fc.ipV6(), fc.ipV4Extended());
  fc.assert(
    fc.property(fc.dictionary(name, value, { maxKeys: 2 }), (env) => {
      try {
        return URL.canParse(readSettings(env).appUrl);
      } catch (error) {
        return error instanceof OperatorError && !error.message.includes("\n");
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
