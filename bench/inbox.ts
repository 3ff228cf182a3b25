// The inbox in a real browser, with 10,000 drafts waiting. `scale` times the server's part.
import type { Page } from "playwright";
import { after, HOUR } from "@/lib/contract/duration";
import { launchChromium } from "@/scripts/launch-chromium";
import { email, tool } from "@/test/company";
import { percentile } from "./harness/measure";
import { jsonPoster } from "./harness/post-json";
import { signedInPage } from "./harness/sign-in-cookie";
import { WAITING } from "./scale/present";
import { serveCompany } from "./scale/serve-company";

const ROUNDS = 10;

type Figure = { median: number; p95: number };

async function timed(page: Page, step: () => Promise<unknown>): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // As long as the quickest of readers.
    await page.waitForTimeout(700);
    const start = performance.now();
    await step();
    times.push(performance.now() - start);
  }
  return { median: percentile(times, 0.5), p95: percentile(times, 0.95) };
}

export async function run(): Promise<void> {
  const company = await serveCompany(10_000);
  const browser = await launchChromium();
  try {
    const post = jsonPoster(company.url, company.keys.desk);
    const figures: Record<string, Figure> = {};
    for (const role of ["director", "owner"] as const) {
      const session = { url: company.url, cookie: await company.signIn(role) };
      const page = await signedInPage(browser, session, { viewport: { width: 1440, height: 900 } });
      await page.goto("/inbox");

      figures[`${role}: a new draft appears`] = await timed(page, async () => {
        const payload = role === "owner" ? tool() : email({ subject: `Fresh at ${Date.now()}` });
        const { id } = await post("/api/v1/drafts", { payload, expiresAt: after(new Date(), HOUR) });
        await page.waitForFunction(
          (href) => document.querySelector(`a[href="${href}"]`) !== null,
          `/inbox/${id}`,
        );
      });
      figures[`${role}: the next draft opens`] = await timed(page, async () => {
        const before = await page.evaluate(() => location.pathname);
        await page.keyboard.press("j");
        await page.waitForFunction((path) => location.pathname !== path, before);
      });
      await page.close();
    }
    console.log(`Milliseconds, with ${WAITING.toLocaleString("en")} drafts waiting`);
    console.table(figures);
  } finally {
    await browser.close();
    await company.close();
  }
}
