import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** The themes differ only in colour, so the other rules would find the same twice. */
const ABOUT_COLOUR = ["color-contrast", "link-in-text-block"];

/** Runs in the page. */
async function findViolations(runOnly: string[]) {
  // A frame that may run no script cannot run axe either.
  const { violations } = await axe.run(
    { exclude: "iframe[sandbox]" },
    { runOnly, resultTypes: ["violations"] },
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** Runs in the page. A script changes the theme of every page that has one. */
function isSettledIn(scheme: string) {
  const { theme = scheme } = document.documentElement.dataset;
  return theme === scheme && !document.querySelector("[aria-busy=true]");
}

/** Checks the page as it stands against WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page) {
  // Loading axe takes longer than running it, so a document gets it once.
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(AXE);
  for (const [colorScheme, rules] of [
    ["dark", ABOUT_COLOUR],
    ["light", WCAG_22_AA],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.waitForFunction(isSettledIn, colorScheme);
    expect(await page.evaluate(findViolations, rules), colorScheme).toEqual([]);
  }
}
