import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { type Env, freePort, runCommand, startServer } from "@/test/command";
import { type CompanyInput, testCompany } from "@/test/company";
import { createTestDatabase } from "@/test/database";
import { startSmtpServer } from "@/test/smtp-server";

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

type Options = {
  /** Changes to the test company, or null for an installation that has not been set up. */
  company?: Partial<CompanyInput> | null;
  env?: Env;
  /** In place of `start`. */
  args?: string[];
};

export type Site = Awaited<ReturnType<typeof startSite>>;

/** The built product on its own database, with a real SMTP server to send to. */
export async function startSite({ company = {}, env: extra, args: start }: Options = {}) {
  const [database, smtp, dataDir] = await Promise.all([
    createTestDatabase(),
    startSmtpServer(),
    mkdtemp(join(tmpdir(), "countersign-")),
  ]);
  const PORT = String(await freePort());
  const env = { COUNTERSIGN_DATA: dataDir, DATABASE_URL: database.url, SMTP_URL: smtp.url, PORT, ...extra };
  const file = company && testCompany(company);

  async function command(...args: string[]) {
    const { code, stdout, stderr } = await runCommand(args, env);
    expect(code, stderr).toBe(0);
    return stdout.trim();
  }

  let keys: Record<string, string> = {};
  if (file) {
    await writeFile(join(dataDir, "company.json"), JSON.stringify(file));
    keys = JSON.parse(await command("init", join(dataDir, "company.json"))).keys;
  }
  const server = await startServer(env, start);
  const cookies = new Map<string, Awaited<ReturnType<ReturnType<Page["context"]>["cookies"]>>>();

  return {
    url: server.url,
    env,
    server,
    smtp,
    keys,
    command,
    api: (agent = "desk") => apiCaller(server.url, keys[agent]),

    /** Signs in as "odile", "carl", "priya" or "aiko" and opens `path`. A person's session is used again. */
    async signIn(page: Page, name: string, path = "/inbox") {
      // An open page notices that its session has gone, and would race us to the sign-in page.
      await page.goto("about:blank");
      await page.context().clearCookies();
      if (cookies.has(name)) {
        await page.context().addCookies(cookies.get(name)!);
      } else {
        const address = file?.people
          .flatMap((one) => one.identities)
          .find((one) => one.startsWith(`${name}@`));
        await page.goto(await command("sign-in", address ?? name));
        await page.getByRole("button", { name: "Sign in" }).click();
        await page.waitForURL((url) => !url.pathname.startsWith("/sign-in/link"));
        cookies.set(name, await page.context().cookies());
      }
      await page.goto(new URL(path, server.url).href);
    },

    async close() {
      await server.stop();
      await Promise.all([smtp.close(), database.drop(), rm(dataDir, { recursive: true, force: true })]);
    },
  };
}

/** One site for all the tests of a file, since starting one takes seconds. Call it at the top of the file. */
export function siteForThisFile(options?: Options): Site {
  const site = {} as Site;
  base.beforeAll(async () => void Object.assign(site, await startSite(options)));
  base.afterAll(() => site.close());
  return site;
}

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Checks the page as it stands against WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page })
      .options({ runOnly: WCAG_22_AA, resultTypes: ["violations"] })
      // There is no frame from another origin, so axe need not open a page of its own to finish in.
      .setLegacyMode()
      // A frame that may run no script cannot run axe either.
      .exclude("iframe[sandbox]")
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual(
      [],
    );
  }
}
