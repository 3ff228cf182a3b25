// The built command on its private database, as an operator meets it.
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { type Env, freePort, runCommand, type Running, startServer } from "@/test/command";
import { email, testCompany, tool } from "@/test/company";
import { startSmtpServer, type TestSmtpServer } from "@/test/smtp-server";

test.describe.configure({ mode: "serial" });

let folder: string;
let smtp: TestSmtpServer;
let env: Env;
let key: string;
let server: Running | undefined;

const pidFile = () => join(folder, "data", "postgres", "postmaster.pid");
const api = (path: string, body?: unknown) => apiCaller(server!.url, key)(path, body);

async function fileOf(content: unknown) {
  const path = join(folder, "company.json");
  await writeFile(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

async function expectOneLine(args: string[], words: string, changes: Env = {}) {
  const { code, stdout, stderr } = await runCommand(args, { ...env, ...changes });
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringContaining(words)],
  });
  return stderr;
}

test.beforeAll(async () => {
  [folder, smtp] = await Promise.all([mkdtemp(join(tmpdir(), "countersign-")), startSmtpServer()]);
  env = {
    COUNTERSIGN_DATA: join(folder, "data"),
    SMTP_URL: smtp.url,
    FORCE_COLOR: undefined,
    PORT: String(await freePort()),
  };
});

test.afterAll(async () => {
  await server?.stop();
  await Promise.all([smtp.close(), rm(folder, { recursive: true })]);
});

test("a bad setting or an unreachable database gets one clear line", async () => {
  await expectOneLine(["start"], "PORT must be a whole number", { PORT: "eighty" });
  const DATABASE_URL = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/gate`;
  expect(await expectOneLine(["start"], "database", { DATABASE_URL })).not.toContain("hunter2");
});

test("init names what is wrong with a file, in one line", async () => {
  const { company, people } = testCompany();
  await expectOneLine(["init", join(folder, "missing.json")], "Cannot read");
  await expectOneLine(["init", await fileOf('{\n"company": }')], "Cannot read");
  await expectOneLine(
    ["init", await fileOf({ company, people: people.slice(1) })],
    "people: Name exactly one owner",
  );
  await expectOneLine(["init", await fileOf({ company, people, agnets: [] })], "agnets");
  await expectOneLine(
    ["init", await fileOf({ company, people: [...people, people[1]] })],
    "carl@harbour.example is listed twice",
  );
});

test("commands work with no server, and leave no database running", async () => {
  const { stdout, stderr } = await runCommand(
    [
      "init",
      await fileOf(testCompany({ register: { draftsPerAgentPerMinute: 100_000, waitingPerAgent: 100_000 } })),
    ],
    env,
  );
  expect(JSON.parse(stdout), stderr).toEqual({
    keys: { desk: expect.any(String), ledger: expect.any(String) },
  });
  key = JSON.parse(stdout).keys.desk;
  expect((await runCommand(["sign-in", "Odile@harbour.example"], env)).stdout).toMatch(
    /^http:\S+\/sign-in\/link\?token=\S+\n$/,
  );
  expect(existsSync(pidFile())).toBe(false);
});

test("commands work beside a running server, and do not take its database away", async ({ request }) => {
  server = await startServer(env);
  const link = (await runCommand(["sign-in", "odile@harbour.example"], env)).stdout.trim();
  expect(await (await request.get(link)).text()).toContain("Odile Marsh");
  await expectOneLine(["sign-in", "stan@harbour.example"], "cannot sign in");
  await expectOneLine(["init", await fileOf(testCompany())], "already set up");
  await expectOneLine(["start"], `Port ${env.PORT} on 127.0.0.1 is already in use`);
  expect((await api("/drafts", { payload: tool() })).status).toBe(201);
  expect(server.output()).not.toContain("/setup");
});

test("after kill -9 of the server and the database, everything acknowledged is there and carries on", async () => {
  const acknowledged: { id: string; state: string; payloadHash: string }[] = [];
  async function submitUntilKilled() {
    for (let answer; (answer = await api("/drafts", { payload: tool() }).catch(() => undefined));) {
      if (answer.status === 201) acknowledged.push(answer.body);
    }
  }
  const clients = Array.from({ length: 4 }, submitUntilKilled);
  await expect.poll(() => acknowledged.length, { intervals: [10] }).toBeGreaterThan(20);
  const notBefore = new Date(Date.now() + 4000).toISOString();
  const { body: scheduled } = await api("/drafts", {
    payload: email({ to: ["stan@harbour.example"] }),
    notBefore,
  });
  expect(scheduled.state).toBe("cleared");

  // Both are this test's own: the server is its child, and the database is in its folder.
  process.kill(Number.parseInt(readFileSync(pidFile(), "utf8")), "SIGKILL");
  await server!.stop("SIGKILL");
  await Promise.all(clients);
  const letters = () => smtp.received.filter(({ subject }) => subject === email().subject);
  expect(letters()).toEqual([]);

  server = await startServer(env);
  for (const { id, state, payloadHash } of acknowledged)
    expect((await api(`/drafts/${id}`)).body).toMatchObject({ state, payloadHash });
  expect((await api(`/drafts/${scheduled.id}?wait=30`)).body).toMatchObject({
    state: "done",
    confirmedBy: "receipt",
  });
  expect(letters()).toHaveLength(1);
});

test("SIGTERM answers whoever is waiting, stops the database and exits cleanly", async () => {
  const { body: draft } = await api("/drafts", { payload: tool() });
  const waiting = api(`/drafts/${draft.id}?wait=60`);
  await api(`/drafts/${draft.id}`);
  const before = server!.output();
  expect(await server!.stop("SIGTERM")).toBe(0);
  expect(await waiting).toMatchObject({ status: 200, body: { state: "waiting" } });
  expect(server!.output()).toBe(before);
  expect(existsSync(pidFile())).toBe(false);
});
