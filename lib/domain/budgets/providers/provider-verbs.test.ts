import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { createGatewayWorld } from "@/test/gateway-world";
import { PROVIDER_KEY } from "@/test/model-provider";
import { perform } from "../../record/perform";
import { listProviders } from "./list-providers";
import { removeModelProvider, removePrice, saveModelProvider, setPrice } from "./provider-verbs";

const chat = { model: "gpt-4o", messages: [{ role: "user" as const, content: "Hello" }], max_tokens: 100 };

async function createProviderWorld() {
  const world = await createGatewayWorld();
  const { prices: _, ...provider } = (await listProviders(world.app.db)).find(
    ({ name }) => name === "openai",
  )!;
  const save = (change: object) =>
    perform(world.app, saveModelProvider, world.as("odile"), { ...provider, key: "", ...change });
  return {
    ...world,
    id: provider.id,
    save,
    call: () => world.openai.chat.completions.create(chat, { maxRetries: 0 }),
  };
}

test("a key is in no row, entry or listing, and is kept only while the address stays", async () => {
  const { app, save, call, model } = await createProviderWorld();
  must(await save({ allows: ["web"] }));
  await call();
  expect(await save({ baseUrl: `${model.origin}/elsewhere` })).toMatchObject({
    fields: { key: expect.any(String) },
  });
  must(await save({ key: "sk-another-key" }));
  await expect(call()).rejects.toThrow("does not accept the key");

  const details = (await app.pool.query(`SELECT * FROM "Detail"`)).rows
    .flatMap(Object.values)
    .map(String)
    .join();
  expect(details).toContain(model.origin);
  const kept = details + JSON.stringify([await app.db.provider.findMany(), await listProviders(app.db)]);
  expect(kept).not.toContain(PROVIDER_KEY);
  expect(kept).not.toContain("sk-another-key");
});

test("plain http, a password in the address and a name that is taken are declined", async () => {
  const { save } = await createProviderWorld();
  expect(await save({ allowPrivate: false })).toMatchObject({
    fields: { baseUrl: expect.stringContaining("https") },
  });
  expect(await save({ baseUrl: "https://user:secret@models.example" })).toMatchObject({ code: "invalid" });
  expect(await save({ name: "anthropic" })).toMatchObject({ fields: { name: "That name is taken." } });
});

test("the owner's price, and a provider's removal, hold from the next call", async () => {
  const { app, as, id, call, clock, spends } = await createProviderWorld();
  must(await perform(app, setPrice, as("odile"), { id, model: "gpt-4o", input: "100", output: "200" }));
  await call();
  clock.advance(1000);
  must(await perform(app, removePrice, as("odile"), { id, model: "gpt-4o" }));
  await call();
  expect((await spends()).map(({ cost }) => cost)).toEqual(["0.004", "0.00015"]);

  must(await perform(app, removeModelProvider, as("odile"), { id }));
  await expect(call()).rejects.toMatchObject({ status: 404 });
});

test("a private address is connected to only with the owner's say", async () => {
  const { save, call } = await createProviderWorld();
  let connections = 0;
  const server = createServer((socket) => ((connections += 1), socket.destroy())).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const baseUrl = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  for (const allowPrivate of [false, true]) {
    must(await save({ baseUrl, key: "none", allowPrivate }));
    await expect(call()).rejects.toThrow("could not be reached");
    expect(connections).toBe(Number(allowPrivate));
  }
});
