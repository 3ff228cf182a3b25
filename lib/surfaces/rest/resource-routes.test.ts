import { expect, test } from "vitest";
import { serveApi } from "@/test/api";
import { apiCaller } from "@/test/call-api";
import { tool } from "@/test/company";
import { createWorld } from "@/test/world";

test.each(["supplier/17", "supplier%2F17"])("PUT /resources/%s tells the agent to revise", async (path) => {
  const world = await createWorld();
  const call = apiCaller(await serveApi(world.app), world.keys.desk);
  const put = (body: object) => call(`/resources/${path}`, body, { method: "PUT" });
  const { id } = await world.submit(tool(), { resource: { id: "supplier/17", version: "4" } });

  expect((await put({})).status).toBe(400);
  expect(await put({ version: "5", current: { name: "Rao" } })).toMatchObject({
    status: 200,
    body: { id: "supplier/17", version: "5" },
  });
  expect((await call(`/drafts/${id}`)).body).toMatchObject({ state: "returned", next: "revise" });
});
