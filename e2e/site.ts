import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { type Env, freePort, runCommand, startServer } from "@/test/command";
import { type CompanyInput, testCompany } from "@/test/company";
import { createTestDatabase } from "@/test/database";
import { pressSignIn } from "@/test/plain-person";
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

  // Imported here, so that the process which only lists the tests does not load the product.
  const operator = (await import("./operator")).operatorOf(env);
  const keys = file ? await operator.init(file) : {};
  const server = await startServer(env, start);
  const sessions = new Map<string, string>();

  function signInLink(name: string) {
    const address = file?.people.flatMap((one) => one.identities).find((one) => one.startsWith(`${name}@`));
    return operator.signIn(address ?? name);
  }

  /** The `cookie` header of "odile", "carl", "priya" or "aiko". A person's session is used again. */
  async function cookieOf(name: string) {
    if (!sessions.has(name))
      sessions.set(name, (await pressSignIn(server.url, await signInLink(name))).cookie);
    return sessions.get(name)!;
  }

  return {
    url: server.url,
    env,
    server,
    smtp,
    keys,
    command,
    api: (agent = "desk") => apiCaller(server.url, keys[agent]),
    signInLink,
    cookieOf,

    async signIn(page: Page, person: string, path = "/inbox") {
      // An open page would notice that its session has changed, and race us.
      if (page.url() !== "about:blank") await page.goto("about:blank");
      const [name = "", value = ""] = (await cookieOf(person)).split("=");
      await page.context().addCookies([{ name, value, url: server.url, httpOnly: true, sameSite: "Lax" }]);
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
