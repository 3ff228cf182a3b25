// The inbox with 10,000 drafts waiting, through the built server and a real browser.
import type { Page } from "playwright";
import { must } from "@/lib/contract/outcome";
import type { ProposedPayload } from "@/lib/contract/payload";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { perform } from "@/lib/domain/record/perform";
import { launchChromium } from "@/scripts/launch-chromium";
import { freePort, runCommand, startServer } from "@/test/command";
import { email, payment, tool } from "@/test/company";
import { openBenchInstallation } from "./harness/bench-installation";
import { measure, percentile } from "./harness/measure";

const WAITING = 10_000;
const AT_ONCE = 50;
const ROUNDS = 10;

/** Six in ten are e-mails, two are payments to 200 payees, and two are tool calls that fall to the owner. */
function nth(n: number): ProposedPayload {
  if (n % 10 < 6) return email({ to: [`reader${n}@reader.example`], subject: `Proofs ${n}` });
  if (n % 10 >= 8) return tool("publish_notice", { n });
  return payment({
    payee: `Mill ${n % 1000}`,
    account: `A${n % 1000}`,
    amount: `${100 + (n % 900)}`,
    reference: `R${n}`,
  });
}

async function timed(
  step: (round: number) => Promise<unknown>,
  page: Page,
): Promise<{ median: number; p95: number }> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // As long as the quickest of readers.
    await page.waitForTimeout(700);
    const start = performance.now();
    await step(round);
    times.push(performance.now() - start);
  }
  return { median: percentile(times, 0.5), p95: percentile(times, 0.95) };
}

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const agent = (await authenticateAgent(bench.app, bench.keys.desk!))!;
  const submit = async (payload: ProposedPayload, expiresAt?: string): Promise<string> =>
    must(await perform(bench.app, submitDraft, agent, { payload, expiresAt })).draft.id;
  const env = { ...bench.env, PORT: String(await freePort()) };
  const first = await submit(email());
  for (let from = 1; from < WAITING; from += AT_ONCE)
    await Promise.all(
      Array.from({ length: Math.min(AT_ONCE, WAITING - from) }, (_, i) => submit(nth(from + i))),
    );
  await bench.app.pool.query("ANALYZE");

  const server = await startServer(env);
  const browser = await launchChromium();
  try {
    const figures: Record<string, { median: number; p95: number }> = {};
    for (const [role, name] of Object.entries({ director: "carl", owner: "odile" })) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto((await runCommand(["sign-in", `${name}@harbour.example`], env)).stdout.trim());
      await page.getByRole("button", { name: "Sign in" }).click();
      await page.getByRole("list", { name: "Drafts" }).waitFor();
      const cookie = (await page.context().cookies()).map((one) => `${one.name}=${one.value}`).join("; ");

      const paths = {
        list: "/api/inbox",
        search: "/api/inbox?q=reader99",
        "whole page of a draft": `/inbox/${first}`,
      };
      for (const [what, path] of Object.entries(paths)) {
        const { median, p95 } = await measure(1, 2, async () => {
          const response = await fetch(server.url + path, { headers: { cookie }, redirect: "error" });
          if (!response.ok) throw new Error(`${path} answered ${response.status}`);
          await response.text();
        });
        figures[`${role}: ${what}`] = { median, p95 };
      }

      const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
      figures[`${role}: a new draft appears`] = await timed(async (round) => {
        const subject = `Fresh for the ${role} ${round}`;
        const id = await submit(role === "owner" ? tool() : email({ subject }), expiresAt);
        await page.waitForFunction(
          (href) => document.querySelector(`a[href="${href}"]`) !== null,
          `/inbox/${id}`,
        );
      }, page);
      figures[`${role}: the next draft opens`] = await timed(async () => {
        const before = await page.evaluate(() => location.pathname);
        await page.keyboard.press("j");
        await page.waitForFunction((path) => location.pathname !== path, before);
      }, page);
      await page.close();
    }
    console.log(`Milliseconds, with ${WAITING.toLocaleString("en")} drafts waiting`);
    console.table(figures);
  } finally {
    await browser.close();
    await server.stop();
    await bench.close();
  }
}
