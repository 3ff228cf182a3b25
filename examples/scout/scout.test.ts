import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createAgentWorld } from "@/test/agent-world";
import { startModelProvider } from "@/test/model-provider";
import { modelFrom } from "../ask-model";
import { scoutFeeds } from "./scout";

const profile = { source: "profile", text: "Odile Marsh restores leather bindings for libraries." };
const item = (title: string, link: string) => `<item><title>${title}</title><link>${link}</link></item>`;

const SITE: Record<string, string> = {
  "/rss": `<rss version="2.0"><channel>${[
    item("Rebind our atlases", "/jobs/atlases?utm_source=rss"),
    item("Paint a fence", "/jobs/moved"),
    item("Gild a bible", "/jobs/bible"),
  ].join("")}</channel></rss>`,
  "/atom": `<feed><entry><title>Atlases wanted</title><link href="/jobs/atlases#top"/></entry>
    <entry><title>Paint a fence</title><link href="/jobs/fence-again"/></entry></feed>`,
  "/jobs/atlases": `<h1>Atlases</h1><a href="/jobs-elsewhere">An advert</a><a href="/jobs/contact">Contact</a>`,
  "/jobs/contact": `<p><a href="mailto:keeper@library.example">Write to the keeper</a></p>`,
  "/jobs/bible": "<p>Write to vicar@parish.example.</p>",
};

async function serveSite() {
  const visited: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    visited.push(url);
    if (url === "/jobs/moved") response.writeHead(302, { location: "/private" }).end();
    else response.writeHead(SITE[url] ? 200 : 404).end(SITE[url]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, visited };
}

function scripted(instructions: string, material: string) {
  const [high, low] = [
    { score: 5, reason: "It is her trade." },
    { score: 1, reason: "There is little." },
  ];
  if (instructions.startsWith("Score"))
    return { fit: material.includes("fence") ? low : high, risk: low, value: low, effort: low };
  const [to, quote] = material.includes("bible")
    ? ["vicar@parish.example", "gilds for cathedrals"]
    : ["keeper@library.example", "restores leather bindings"];
  return {
    to,
    subject: "An introduction",
    text: `Odile ${quote}, and would like to help.`,
    claims: [{ claim: `Odile ${quote}`, quote }],
  };
}

test("it scores each new lead on the Record, and leaves one true introduction in the inbox", async () => {
  const { origin, visited } = await serveSite();
  const model = await startModelProvider(({ body: { messages = [] } }) =>
    JSON.stringify(scripted(String(messages[0]?.content), String(messages[1]?.content))),
  );
  onTestFinished(model.close);
  const sources = [{ name: profile.source, text: profile.text }];
  const world = await createAgentWorld({
    company: { providers: model.providers, sources, register: { dial: "everything" } },
  });
  const scout = {
    profile,
    feeds: ["/gone", "/rss", "/atom"].map((path) => origin + path),
    approved: [`${origin}/jobs`],
    threshold: 3,
    countersign: world.countersign,
    ask: modelFrom({ ...world.env, PROVIDER: "openai", MODEL: "gpt-4o-mini" }),
    seen: new Set<string>(),
  };

  expect(await scoutFeeds(scout)).toMatchObject({
    drafts: [
      { state: "waiting", payload: { to: ["keeper@library.example"] }, evidence: [{ verified: true }] },
    ],
    faults: [expect.stringContaining("/gone is not")],
  });
  expect(visited).toEqual([
    "/gone",
    "/rss",
    "/jobs/atlases",
    "/jobs/contact",
    "/jobs/moved",
    "/jobs/bible",
    "/atom",
  ]);
  const details = await world.app.db.detail.findMany({ where: { entry: { type: "run.step" } } });
  const steps = details.map(({ bytes }) => Buffer.from(bytes).toString());
  expect(steps.filter((step) => /It is her trade|There is little/.test(step))).toHaveLength(12);
  expect(steps.join()).toContain("The profile does not say “gilds for cathedrals”");

  expect((await scoutFeeds(scout)).drafts).toEqual([]);
  expect(model.requests).toHaveLength(5);
  expect((await scoutFeeds({ ...scout, seen: new Set() })).drafts).toEqual([]);
  await world.catchUp();
  expect(await world.states()).toEqual(["waiting"]);
});
