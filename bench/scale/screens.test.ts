import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { SCREENS } from "./screens";

/** They only redirect, can be used only once, or have a benchmark of their own. */
const NOT_SCREENS = [
  "/",
  "/api/auth/[...nextauth]",
  "/record/export/download",
  "/setup",
  "/sign-in/handed-over",
  "/sign-in/link",
];

test("the benchmark of scale asks for every route", () => {
  const routes = readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => /(page\.tsx|route\.ts)$/.test(file))
    .map((file) => `/${file}`.replace("/(app)", "").replace(/\/[^/]+$/, "") || "/");
  const asked = SCREENS.map(({ path }) => path.split("?")[0]);
  const missed = routes.filter((route) => {
    const pattern = new RegExp(`^${route.replace(/\[[^/]+]/g, "(\\{\\w+}|\\d+|payload)")}$`);
    return !asked.some((path) => pattern.test(path));
  });
  expect(missed.sort()).toEqual(NOT_SCREENS);
});
