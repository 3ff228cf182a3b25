import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { payment } from "@/test/company";
import { runSql } from "@/test/database";
import { siteForThisFile } from "./site";

/** Who may open each page and route handler. Add every new one here. `director` is one who holds the draft's scope. */
const RULES: Record<string, string> = {
  "owner director auditor agent nobody": "/ /setup /sign-in /sign-in/handed-over /sign-in/link",
  // It answers a GET only where single sign-on has been set up.
  "": "/api/auth/[...nextauth]",
  "owner director auditor": `/account /attention /inbox /inbox/[id] /register /register/refused /register/sources
    /register/sources/[id] /register/versions /register/versions/[version] /api/attention/count /api/banners
    /api/inbox /api/inbox/[id] /api/inbox/[id]/[revision]/[part] /api/inbox/count /api/inbox/events
    /record /record/[index] /record/[index]/proof /record/csv /record/drafts/[id]`,
  "owner auditor": `/budgets /connections/models
    /connections /connections/connect /connections/mail /connections/mcp /connections/webhooks
    /connections/notices
    /connections/inbound /connections/turned-away
    /directory /directory/agents /directory/agents/[id] /directory/at/[index] /directory/export
    /directory/people/[id] /directory/scopes /register/suppression /record/overview /record/exceptions
    /record/export /record/export/download /record/proof /record/proof/checkpoint /record/proof/consistency /record/runs/[agent]`,
  owner: "/directory/import /register/try",
};

const ROUTES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => /(^|\/)(page\.tsx|route\.ts)$/.test(file))
  .map((file) => `/${file}`.replace(/\/\([^)]+\)|\/[^/]+$/g, "") || "/");

const PAYEE = "Quillfeather";
const site = siteForThisFile();
const callers: Record<string, Record<string, string>> = {};
/** What fills a route's parameter, by the parameter alone or with the segment before it. */
let values: Record<string, string>;
let draft: { id: string; payloadHash: string };

test.describe.configure({ timeout: 120_000 });

test.beforeAll(async () => {
  draft = (await site.api()("/drafts", { payload: payment({ payee: PAYEE }), runId: "run-1" })).body;
  const people = { owner: "odile", director: "priya", auditor: "aiko", outsider: "carl" };
  for (const [role, name] of Object.entries(people)) callers[role] = { cookie: await site.cookieOf(name) };
  Object.assign(callers, { agent: { authorization: `Bearer ${site.keys.desk}` }, nobody: {} });

  const rows = await runSql(
    site.env.DATABASE_URL,
    `
    SELECT (SELECT min(id) FROM "Person") AS "people/[id]", (SELECT min(id) FROM "Source") AS "sources/[id]",
      "actorId" AS "agents/[id]", "actorId" AS "[agent]", id::text AS "[index]", "draftId" AS "[id]"
    FROM "Entry" WHERE type = 'draft.submitted'`,
  );
  values = {
    ...rows[0],
    "[revision]": "1",
    "[version]": "1",
    "[part]": "payload",
    "[...nextauth]": "callback/sso",
  };
});

function pathOf(route: string) {
  const segments = route.split("/");
  return segments.map((one, i) => values[`${segments[i - 1]}/${one}`] ?? values[one] ?? one).join("/");
}

async function open(path: string, role: string) {
  const response = await fetch(site.url + path, { headers: callers[role], redirect: "manual" });
  const endless = response.headers.get("content-type")?.includes("event-stream");
  const body = endless ? ((await response.body?.cancel()) ?? "") : await response.text();
  expect(response.status, `${path} as ${role}`).toBeLessThan(500);
  // A page that has begun to stream can say so only in its body.
  const turnedAway =
    [401, 403, 404].includes(response.status) ||
    /NEXT_HTTP_ERROR_FALLBACK;404|NEXT_REDIRECT;\w+;\/sign-in\?next/.test(body) ||
    Boolean(response.headers.get("location")?.includes("/sign-in?next"));
  return { status: response.status, turnedAway, body };
}

test("every page and route handler lets in exactly those whom its rule names", async () => {
  const found: Record<string, string> = {};
  for (const route of ROUTES) {
    const roles = ["owner", "director", "auditor", "agent", "nobody"];
    const answers = await Promise.all(roles.map((role) => open(`${pathOf(route)}?id=run-1`, role)));
    found[route] = roles.filter((_, i) => !answers[i]?.turnedAway).join(" ");
  }
  const stated = Object.entries(RULES).flatMap(([who, routes]) =>
    routes.split(/\s+/).map((route) => [route, who]),
  );
  expect(found).toEqual(Object.fromEntries(stated));
});

test("no route tells a director of a draft outside their scopes", async () => {
  expect((await open(`/inbox/${draft.id}`, "director")).body).toContain(PAYEE);
  for (const route of ROUTES) {
    const path = pathOf(route);
    const named = path.includes(draft.id);
    for (const query of ["", `?q=${PAYEE.slice(0, 5)}&id=run-1&run=run-1`]) {
      const { body } = await open(path + query, "outsider");
      const secrets = [PAYEE, draft.payloadHash, ...(named ? [] : [draft.id])];
      expect(
        secrets.filter((secret) => body.includes(secret)),
        path + query,
      ).toEqual([]);
    }
    if (!named) continue;
    const [real, invented] = await Promise.all(
      [path, path.replace(draft.id, `${draft.id}0`)].map((one) => open(one, "outsider")),
    );
    expect([real?.status, real?.turnedAway], path).toEqual([invented?.status, invented?.turnedAway]);
  }
  const counts = await Promise.all(["director", "outsider"].map((role) => open("/api/inbox/count", role)));
  expect(counts.map(({ body }) => JSON.parse(body).count)).toEqual([1, 0]);
});
