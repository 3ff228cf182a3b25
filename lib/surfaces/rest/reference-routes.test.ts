import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { createAgentWorld } from "@/test/agent-world";
import { apiCaller } from "@/test/call-api";
import { email, payment, tool } from "@/test/company";
import { createApi } from "./create-api";
import { draftPage, problemDocument } from "./openapi/answer-schemas";
import { OPERATIONS } from "./openapi/operations";

/** The reference itself, and the calls that exist only to be denied. */
const NOT_DESCRIBED = /\/(openapi\.json|docs|countersign-client\.tgz|approve|reject)$/;

test("the document is valid OpenAPI 3.1, and describes every call", async () => {
  const { app, url } = await createAgentWorld();
  const document = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  expect(await new Validator().validate(document)).toEqual({ valid: true });

  const served = createApi(app, new AbortController().signal)
    .routes.filter(
      ({ method, path }) => method !== "ALL" && path.startsWith("/api/v1/") && !NOT_DESCRIBED.test(path),
    )
    .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)(\{.*?\})?/g, "{$1}")}`)
    .map((call) => call.replace(/^(post .*\/drafts)\/\{id\}$/, "$1/check"));
  const described = OPERATIONS.map(({ method, path }) => `${method} /api/v1${path}`);
  expect(new Set(described)).toEqual(new Set(served));
});

test("real answers fit the schemas, with no field left out", async () => {
  const world = await createAgentWorld();
  const desk = apiCaller(world.url, world.keys.desk);
  const attachments = [{ name: "a.txt", type: "text/plain", content: "aGk=" }];
  await world.submit(email({ attachments }), { evidence: [{ source: "price-list", quote: "£12 a box" }] });
  await world.approveNext();
  await world.catchUp();
  await world.submit(payment(), { reason: "Due", resource: { id: "r", version: "1" } });
  await world.submit(tool("find_order"));
  await world.submit({ kind: "message", channel: "sms", to: "07700 900999", text: "Ready." });

  const { body } = await desk("/drafts");
  expect(draftPage.parse(body).drafts.map(({ state }) => state)).toEqual([
    "waiting",
    "cleared",
    "waiting",
    "done",
  ]);
  expect(problemDocument.parse((await desk("/drafts", {})).body).code).toBe("invalid");
});

test("the reference page needs no key, no script and no other address", async () => {
  const { url } = await createAgentWorld();
  const page = await (await fetch(`${url}/api/v1/docs`)).text();
  for (const words of ["POST /drafts/{id}/claim", "Idempotency-Key", "payloadHash", "409 not_yet"]) {
    expect(page).toContain(words);
  }
  expect(page).not.toMatch(/<script|<link|src=|href="(https?:)?\/\/|url\(|\[object|>false</);
});
