// npm run screenshots: photographs the demo's real screens for the README.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions } from "playwright";
import { startServer } from "@/test/command";
import { launchChromium } from "./launch-chromium";

type Shot = { name: string; seat: string; path: string; open?: RegExp; look: BrowserContextOptions };

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const SHOTS: Shot[] = [
  { name: "inbox", seat: "The owner", path: "/inbox", open: /Pricing/, look: DESKTOP },
  {
    name: "phone",
    seat: "A director",
    path: "/inbox",
    open: /Kestrel/,
    look: { ...PHONE, colorScheme: "dark" },
  },
  { name: "record", seat: "An auditor", path: "/record", look: DESKTOP },
];

const folder = await mkdtemp(join(tmpdir(), "countersign-"));
const demo = await startServer({ COUNTERSIGN_DATA: folder }, ["demo"]);
const browser = await launchChromium();
try {
  for (const { name, seat, path, open, look } of SHOTS) {
    const page = await browser.newPage({ ...look, locale: "en-GB", reducedMotion: "reduce" });
    await page.goto(demo.url + path);
    await page.getByRole("button", { name: seat }).click();
    await page.waitForURL((url) => url.pathname.startsWith(path));
    if (open) {
      await page.getByRole("list", { name: "Drafts" }).getByRole("link", { name: open }).first().click();
      await page.getByRole("button", { name: "Approve", exact: true }).waitFor();
    }
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: `docs/screens/${name}.png` });
    await page.close();
  }
} finally {
  await browser.close();
  await demo.stop();
  await rm(folder, { recursive: true });
}
