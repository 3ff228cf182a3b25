// The built command as it is deployed: behind a proxy, with a worker of its own, watched. It needs no browser.
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, request, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePort, runCommand, type Running, startServer } from "@/test/command";
import { email, payment, tool } from "@/test/company";
import { runSql } from "@/test/database";
import { pressSignIn, serverAction } from "@/test/plain-person";
import { siteForThisFile } from "./site";

test.describe.configure({ mode: "serial" });

/** Only ever a header's value: nothing connects to it. */
const APP_URL = "https://gate.harbour.example";
const METRICS_TOKEN = "token-for-the-metrics";
const PRIVATE = "Quillfeather";

const site = siteForThisFile({
  env: { APP_URL, METRICS_TOKEN, LOG_LEVEL: "trace" },
  args: ["start", "--no-worker"],
});
const proxies: Server[] = [];
const secrets: string[] = [];
let worker: Running;

test.afterAll(async () => {
  for (const proxy of proxies) proxy.close().closeAllConnections();
  await worker?.stop();
});

/** What a proxy passes on once it has taken TLS off. By default that includes the server's own address as Host. */
async function startProxy(added: Record<string, string>) {
  const proxy = createServer((incoming, response) => {
    const headers = { ...incoming.headers, host: new URL(site.url).host, ...added };
    const passed = request(site.url + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(passed.on("error", () => response.destroy()));
  }).listen(0, "127.0.0.1");
  proxies.push(proxy);
  await once(proxy, "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

async function signIn(origin: string) {
  const session = await pressSignIn(origin, await site.command("sign-in", "odile@harbour.example"));
  secrets.push(session.token, session.cookie.split("=")[1]!);
  return session;
}

async function submit(payload: object) {
  const { id, revision, payloadHash } = (await site.api()("/drafts", { payload, reason: PRIVATE })).body;
  return { draftId: id, revision, payloadHash };
}

const stateOf = async ({ draftId }: { draftId: string }, wait = 0) =>
  (await site.api()(`/drafts/${draftId}?wait=${wait}`)).body.state;
const approve = (origin: string, headers: Record<string, string>, shown: object) =>
  serverAction("decisions.approve")(`${origin}/inbox`, headers, shown);
const scrape = (origin: string, token = METRICS_TOKEN) =>
  fetch(`${origin}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });

test("the build needs no link to a package, which npm pack would drop", () => {
  // To cure one, add it to `transpilePackages` in next.config.ts.
  expect(existsSync(".next/node_modules") ? readdirSync(".next/node_modules") : []).toEqual([]);
});

const { host } = new URL(APP_URL);
for (const [forwards, added] of Object.entries<Record<string, string>>({
  nothing: {},
  "the host and scheme": { host, "x-forwarded-host": host, "x-forwarded-proto": "https" },
  "another site's host": { "x-forwarded-host": "elsewhere.example" },
})) {
  test(`behind a proxy that forwards ${forwards}, only APP_URL's pages can approve`, async () => {
    const proxy = await startProxy(added);
    const { set, cookie, location } = await signIn(proxy);
    expect(set).toMatch(/^__Host-countersign\.session=.*; HttpOnly; Secure; SameSite=Lax/);
    expect(location).toBe(`${APP_URL}/inbox`);
    const page = await fetch(`${proxy}/inbox`, { headers: { cookie }, redirect: "manual" });
    expect([page.status, page.headers.has("strict-transport-security")]).toEqual([200, true]);

    const draft = await submit(tool("publish_notice", { forwards, note: PRIVATE }));
    for (const origin of ["https://elsewhere.example", "null", site.url])
      await approve(proxy, { cookie, origin }, draft);
    expect(await stateOf(draft)).toBe("waiting");
    await approve(proxy, { cookie, origin: APP_URL }, draft);
    expect(await stateOf(draft)).toBe("cleared");

    const left = await serverAction("sign-out.signOut")(`${proxy}/inbox`, { cookie, origin: APP_URL });
    expect(left.headers.get("x-action-redirect")).toMatch(/^\/sign-in;/);
    expect(left.text).toContain("Sign in");
  });
}

test("a server without its worker sends nothing, until a separate worker starts", async () => {
  const draft = await submit(email({ to: ["stan@harbour.example"], subject: PRIVATE }));
  expect(await stateOf(draft, 2)).toBe("cleared");
  expect(site.smtp.received.filter(({ subject }) => subject === PRIVATE)).toEqual([]);

  const PORT = String(await freePort());
  worker = await startServer({ ...site.env, PORT }, ["worker", "--health-port", PORT]);
  expect(await stateOf(draft, 30)).toBe("done");
  expect(site.smtp.received.filter(({ subject }) => subject === PRIVATE)).toHaveLength(1);
  expect((await fetch(`${worker.url}/api/v1/drafts`)).status).toBe(404);
  expect(await (await scrape(worker.url)).text()).toContain("countersign_database_up 1");
  expect((await runCommand(["doctor"], site.env)).stdout).toMatch(/^ok +Worker: .*running: 2\.$/m);
});

test("metrics need the token, and every label is from a fixed list", async () => {
  expect((await fetch(`${site.url}/api/metrics`)).status).toBe(401);
  expect((await scrape(site.url, site.keys.desk)).status).toBe(401);
  const text = await (await scrape(site.url)).text();
  expect(text).toContain('countersign_request_seconds_count{surface="api",status="201"} 4\n');
  expect(text).toContain('countersign_drafts{state="cleared"} 3\n');
  const labels = [...text.matchAll(/^countersign_\w+\{(.*)\}/gm)].flatMap(([, all]) => all!.split(","));
  const fixed = /^(le="[\d.+Inf]+"|status="\d{3}"|surface="(api|pages)"|state="[a-z]+")$/;
  expect(labels.filter((label) => !fixed.test(label))).toEqual([]);

  const bare = await startServer({ ...site.env, PORT: undefined, METRICS_TOKEN: "" }, [
    "start",
    "--no-worker",
  ]);
  const { status } = await scrape(bare.url, "undefined");
  await bare.stop();
  expect(status).toBe(404);
});

test("a machine without the installation's keys does not start", async () => {
  const COUNTERSIGN_DATA = mkdtempSync(join(tmpdir(), "countersign-"));
  const { code, stderr } = await runCommand(["worker"], { ...site.env, COUNTERSIGN_DATA });
  rmSync(COUNTERSIGN_DATA, { recursive: true });
  expect([code, stderr]).toEqual([1, expect.stringContaining("Copy its own secrets.json")]);
});

test("without its database a process is alive but not ready, and then recovers", async () => {
  const name = new URL(site.env.DATABASE_URL).pathname.slice(1);
  const sql = (text: string) => runSql(process.env.TEST_CLUSTER_URL!, text);
  const status = async (path: string) => (await fetch(site.url + path)).status;
  const { cookie } = await signIn(site.url);
  await sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
  await expect.poll(() => status("/api/health")).toBe(503);
  expect(await status("/api/health/live")).toBe(200);
  expect(await (await scrape(site.url)).text()).toContain("countersign_database_up 0");
  expect((await site.api()("/drafts", { payload: email({ subject: PRIVATE }) })).status).toBeGreaterThan(499);
  await (await fetch(`${site.url}/record?q=${PRIVATE}`, { headers: { cookie }, redirect: "manual" })).text();

  await sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  await expect.poll(() => status("/api/health")).toBe(200);
});

test("after all that, and more faults, the most detailed log holds no content and no secret", async () => {
  const { cookie } = await signIn(site.url);
  const headers = { cookie, origin: APP_URL };
  for (const [fault, state] of [
    [{ at: "RCPT", does: 550 }, "failed"],
    [{ at: "end", does: "close" }, "unknown"],
  ] as const) {
    site.smtp.setFault(fault);
    const draft = await submit(email({ subject: PRIVATE, text: `${state} `.repeat(20) }));
    await approve(site.url, headers, draft);
    await expect.poll(() => stateOf(draft)).toBe(state);
  }
  await serverAction("sign-in.askForLink")(
    `${site.url}/sign-in`,
    { origin: APP_URL },
    {
      address: "carl@harbour.example",
      next: "/inbox",
    },
  );
  await expect.poll(() => worker.output()).toContain("A sign-in link was not sent");
  await site.api()("/drafts", `{"payload": ${PRIVATE}`);
  await site.api()("/drafts", {}, { headers: { authorization: `Bearer ${PRIVATE}` } });
  await approve(site.url, headers, { draftId: PRIVATE });
  await pressSignIn(site.url, `${APP_URL}/?token=${PRIVATE}`);
  await runSql(site.env.DATABASE_URL, `ALTER TABLE "Draft" ADD CHECK (kind <> 'payment') NOT VALID`);
  expect((await site.api()("/drafts", { payload: payment({ payee: PRIVATE }) })).status).toBe(500);

  expect(await Promise.all([worker.stop(), site.server.stop()])).toEqual([0, 0]);
  const log = site.server.output() + worker.output();
  expect(log).toContain("A commit failed");
  const keys = JSON.parse(readFileSync(join(site.env.COUNTERSIGN_DATA, "secrets.json"), "utf8"));
  const people = ["Odile", "Clara", "odile@", "clara@", "stan@", "carl@", payment().account];
  for (const text of [
    PRIVATE,
    METRICS_TOKEN,
    ...people,
    ...secrets,
    ...Object.values<string>({ ...keys, ...site.keys }),
  ])
    expect(log.toLowerCase()).not.toContain(text.toLowerCase());
});
