// The inbox on a slow phone with nothing in its cache, and 10,000 drafts waiting.
import type { Browser, Page } from "playwright";
import { launchChromium } from "@/scripts/launch-chromium";
import { percentile } from "./harness/measure";
import { signedInPage } from "./harness/sign-in-cookie";
import { serveCompany } from "./scale/serve-company";

const ROUNDS = Number(process.env.BENCH_SAMPLES ?? 5);

// Lighthouse's mobile profile, as it applies it in a real browser. "Slow 4G" is 1.6 Mbit/s with a round trip of
// 150 ms, and each request waits 3.75 round trips, which stand for setting up a connection.
const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };
const CPU_SLOWDOWN = 4;

const SIGHTS = {
  row: 'ul[aria-label="Drafts"] a[href^="/inbox/"]',
  scripts: 'button[aria-keyshortcuts*="Control+K"]:enabled',
  draft: "article h1",
  approve: 'button[aria-keyshortcuts="a"]:enabled',
};
type Sight = keyof typeof SIGHTS;

/** Runs in the page. Notes the time of day just after the first frame in which each sight shows and takes taps. */
const WATCH = `
  const seen = (window.seen = {});
  const wanted = new Map(Object.entries(${JSON.stringify(SIGHTS)}));
  requestAnimationFrame(function look() {
    for (const [name, selector] of wanted) {
      const sight = document.querySelector(selector);
      if (!sight?.checkVisibility() || getComputedStyle(sight).pointerEvents === "none") continue;
      wanted.delete(name);
      setTimeout(() => (seen[name] = Date.now()));
    }
    requestAnimationFrame(look);
  });`;

async function seenAt(page: Page, sight: Sight): Promise<number> {
  const seen = await page.waitForFunction(
    (name) => (window as { seen?: Record<Sight, number> }).seen?.[name],
    sight,
    { polling: 20 },
  );
  return (await seen.jsonValue())!;
}

type Session = { url: string; cookie: string };

/** Starts loading `path` on a new phone. `since` gives the milliseconds from then until a sight was on screen. */
async function visit(
  browser: Browser,
  session: Session,
  path: string,
): Promise<{ page: Page; since: (sight: Sight) => Promise<number> }> {
  const page = await signedInPage(browser, session, PHONE);
  await page.addInitScript(WATCH);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const start = Date.now();
  await page.goto(path, { waitUntil: "commit" });
  return { page, since: async (sight) => (await seenAt(page, sight)) - start };
}

async function timeOnce(browser: Browser, session: Session): Promise<Record<string, number>> {
  const inbox = await visit(browser, session, "/inbox");
  const listed = await inbox.since("row");
  // A row is a plain link, so a tap at this moment opens it whether or not the scripts have arrived.
  const tapped = Date.now();
  await inbox.page.touchscreen.tap(PHONE.viewport.width / 2, PHONE.viewport.height / 2);
  const opened = (await seenAt(inbox.page, "draft")) - tapped;
  const { pathname } = new URL(inbox.page.url());
  await inbox.page.close();

  const untouched = await visit(browser, session, "/inbox");
  const live = await untouched.since("scripts");
  await untouched.page.close();

  const draft = await visit(browser, session, pathname);
  const [readable, approvable] = [await draft.since("draft"), await draft.since("approve")];
  const pressed = Date.now();
  await draft.page.tap(SIGHTS.approve);
  await draft.page.getByRole("article").getByRole("status").filter({ hasNotText: "Waiting" }).waitFor();
  const approved = Date.now() - pressed;
  await draft.page.close();
  return {
    "the list is on screen and takes a tap": listed,
    "from that tap until the draft is on screen": opened,
    "live updates and search as you type work": live,
    "a link to a draft: it is on screen": readable,
    "a link to a draft: Approve works": approvable,
    "from that tap until it no longer shows as waiting": approved,
  };
}

export async function run(): Promise<void> {
  const company = await serveCompany(Number(process.env.BENCH_SIZES?.split(",").at(-1) ?? 10_000));
  const browser = await launchChromium();
  try {
    const session = { url: company.url, cookie: await company.signIn("director") };
    // The first round is the server's and the browser's own start.
    const steps = Object.keys(await timeOnce(browser, session));
    const rounds: Record<string, number>[] = [];
    while (rounds.length < ROUNDS) rounds.push(await timeOnce(browser, session));
    const figures = steps.map((step) => {
      const times = rounds.map((round) => round[step]!);
      return [step, { median: percentile(times, 0.5), slowest: Math.max(...times) }];
    });
    console.log(`Milliseconds for a director, in ${ROUNDS} rounds`);
    console.table(Object.fromEntries(figures));
  } finally {
    await browser.close();
    await company.close();
  }
}
