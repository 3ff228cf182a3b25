import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email } from "@/test/company";
import { createConnectedWorld, createMailWorld, receiverForThisTest } from "@/test/connected-world";
import { startSmtpServer } from "@/test/smtp-server";
import type { World } from "@/test/world";
import { perform } from "../record/perform";
import { describeMailServer, listConnectors } from "./list-connectors";
import { removeConnector } from "./remove-connector";
import { replaceSecret } from "./replace-secret";
import { saveMailServer } from "./save-mail-server";
import { saveWebhook } from "./save-webhook";
import { testConnector } from "./test-connector";

const tried = async (world: World, name = "Bank") =>
  must(await perform(world.app, testConnector, world.as("odile"), { name }));

/** Every row of every table, with its bytes as text. */
async function everythingStored({ app: { pool } }: World) {
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const tables = await Promise.all(rows.map(({ tablename }) => pool.query(`SELECT * FROM "${tablename}"`)));
  const cells = tables.flatMap((table) => table.rows.flatMap((row) => Object.values(row)));
  return cells.map((cell) => (Buffer.isBuffer(cell) ? cell.toString() : JSON.stringify(cell))).join();
}

test("no credential is stored or listed in the clear, even when a server quotes it back", async () => {
  const world = await createConnectedWorld();
  const { app, receiver, connectorId: id } = world;
  const url = `${receiver.url}/path-token?key=query-token`;
  must(await perform(app, saveWebhook, world.as("odile"), { id, name: "Bank", url, allowPrivate: true }));
  receiver.setFault({ does: 403, body: { error: `No ${url} for ${receiver.secret}` } });
  const smtp = await startSmtpServer({ login: { user: "harbour", pass: "right" } });
  onTestFinished(smtp.close);
  const server = {
    host: "127.0.0.1",
    port: new URL(smtp.url).port,
    user: "harbour",
    password: "wrong-token",
  };
  must(await perform(app, saveMailServer, world.as("odile"), { ...server, security: "none" }));

  const tests = [await tried(world), await tried(world, "smtp")];
  await Promise.all([world.approved(), world.approved(email())]);
  await world.step();
  const shown = JSON.stringify([
    tests,
    await listConnectors(app, app.read()),
    await describeMailServer(app, app.read()),
  ]);
  const all = shown + (await everythingStored(world));
  expect(tests).toMatchObject([{ passed: false }, { passed: false }]);
  expect(all).toContain("The receiver answered 403");
  for (const secret of ["path-token", "query-token", "wrong-token", receiver.secret.slice(6)])
    expect(all).not.toContain(secret);
});

test("only the owner, lately signed in, changes where a connector points", async () => {
  const world = await createConnectedWorld();
  const earlier = world.as("odile");
  world.clock.advance(HOUR);
  const id = world.connectorId;
  for (const [actor, code] of [
    [earlier, "sign_in_again"],
    [world.as("priya"), "forbidden"],
    [world.as("desk"), "forbidden"],
  ] as const) {
    const outcomes = await Promise.all([
      perform(world.app, saveWebhook, actor, { id, name: "Bank", url: "https://other.example/" }),
      perform(world.app, replaceSecret, actor, { id }),
      perform(world.app, removeConnector, actor, { id }),
      perform(world.app, saveMailServer, actor, { host: "other.example", port: 587, security: "starttls" }),
    ]);
    expect(outcomes).toMatchObject([{ code }, { code }, { code }, { code }]);
  }
  expect(await perform(world.app, testConnector, world.as("aiko"), { name: "Bank" })).toMatchObject({
    code: "forbidden",
  });
  expect(world.receiver.requests).toEqual([]);
});

test("a private address needs the owner's say", async () => {
  const world = await createConnectedWorld();
  const save = (url: string) =>
    perform(world.app, saveWebhook, world.as("odile"), { id: world.connectorId, name: "Bank", url });
  expect(await save(world.receiver.url)).toMatchObject({
    code: "invalid",
    fields: { url: expect.stringMatching(/https/) },
  });
  const secure = await receiverForThisTest({ tls: true });
  must(await save(secure.url));
  expect((await tried(world)).reason).toContain("private or reserved address");
  expect((await world.runOut((await world.approved()).id)).state).toBe("failed");
  expect([secure.requests, await world.alarms()]).toEqual([[], ["The connector Bank is failing."]]);
});

test("a test proves the secret and the look-up", async () => {
  const world = await createConnectedWorld({ connector: { looksUp: true } });
  expect((await tried(world)).passed).toBe(true);
  expect(JSON.parse(world.receiver.requests[0]!.body)).toMatchObject({ type: "test", data: {} });

  world.receiver.setFault({ on: "look-up", does: 404, times: 1 });
  expect((await tried(world)).reason).toContain("its look-up does not work");
  const { secret } = must(
    await perform(world.app, replaceSecret, world.as("odile"), { id: world.connectorId }),
  );
  expect(secret).toMatch(/^whsec_/);
  expect((await tried(world)).reason).toContain("401");
});

test("a name is used once, and a connector in use cannot be removed", async () => {
  const world = await createConnectedWorld();
  const { app, connectorId: id } = world;
  for (const name of ["Bank", "smtp"]) {
    const added = await perform(app, saveWebhook, world.as("odile"), { name, url: "https://other.example/" });
    expect(added).toMatchObject({ fields: { name: "That name is taken." } });
  }
  expect(await perform(app, removeConnector, world.as("odile"), { id })).toMatchObject({ code: "conflict" });
  await world.editRegister({ settings: { connectors: { sms: "Texts" } } });
  must(await perform(app, removeConnector, world.as("odile"), { id }));
  expect(await listConnectors(app, app.read())).toEqual({
    connectors: [],
    missing: [{ name: "Texts", uses: ["text messages"] }],
  });
});

test("mail goes through the server that the owner entered, with an awkward password", async () => {
  const world = await createConnectedWorld();
  const login = { user: "post@harbour.example", pass: "a/b?c#d%e f@g" };
  const smtp = await startSmtpServer({ login });
  onTestFinished(smtp.close);
  const server = {
    host: "127.0.0.1",
    port: new URL(smtp.url).port,
    security: "none" as const,
    user: login.user,
  };
  const save = (changes: object) =>
    perform(world.app, saveMailServer, world.as("odile"), { ...server, ...changes });
  expect(await save({})).toMatchObject({ code: "invalid" });
  expect(await save({ host: "mail.example", password: login.pass })).toMatchObject({ code: "invalid" });
  must(await save({ password: login.pass }));

  expect((await tried(world, "smtp")).passed).toBe(true);
  expect((await world.runOut((await world.approved(email())).id)).receipt?.via).toBe(
    "post@harbour.example at 127.0.0.1",
  );
  expect(smtp.received).toHaveLength(1);
});

test("SMTP_URL wins", async () => {
  const world = await createMailWorld();
  const entered = { host: "other.example", port: 587, security: "starttls" as const };
  expect(await perform(world.app, saveMailServer, world.as("odile"), entered)).toMatchObject({
    code: "conflict",
  });
  expect(await describeMailServer(world.app, world.app.read())).toMatchObject({ from: "setting" });
});
