import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "@/lib/contract/duration";
import type { ChatService } from "@/lib/contract/notice";
import { must } from "@/lib/contract/outcome";
import { tool } from "@/test/company";
import { startWebhookReceiver } from "@/test/webhook-receiver";
import { createWorld } from "@/test/world";
import { perform } from "../record/perform";
import { removeChatHook, saveChatHook, testChatHook } from "./chat-verbs";
import { listChannels } from "./list-channels";
import { GATHER_FOR, sendNotices } from "./send-notices";

const NAME = "Vera <!channel> & [Co](x)";
const SECRET = "s3cretT0ken";

async function prepare(service: ChatService) {
  const chat = await startWebhookReceiver({ unsigned: true });
  onTestFinished(() => chat.close());
  const vera = {
    name: NAME,
    kind: "staff" as const,
    identities: ["vera@harbour.example"],
    scopes: [{ scope: "vendors" }],
  };
  const world = await createWorld({ company: { people: [vera] } });
  const url = `${chat.url}?sig=${SECRET}`;
  must(await perform(world.app, saveChatHook, world.as("odile"), { service, url, allowPrivate: true }));
  const draft = await world.submit(tool("change_bank_details"));
  world.clock.advance(GATHER_FOR);
  const posts = () => chat.requests.map(({ body }) => JSON.parse(body));
  return { ...world, chat, url, posts, link: `${world.app.settings.appUrl}/inbox/${draft.id}` };
}

test("Slack gets a name as text, and a link", async () => {
  const { app, posts, link } = await prepare("slack");
  await sendNotices(app);
  expect(posts().map(({ text }) => text.split("\n"))).toEqual([
    [
      "Vera &lt;!channel&gt; &amp; [Co](x): 1 draft waits for your decision",
      expect.stringContaining("expires"),
      `<${link}|Open the inbox>`,
    ],
  ]);
});

test("Teams gets an Adaptive Card whose words are not Markdown", async () => {
  const { app, posts, link } = await prepare("teams");
  await sendNotices(app);
  const [{ type, attachments }] = posts();
  expect([type, attachments[0].contentType]).toEqual(["message", "application/vnd.microsoft.card.adaptive"]);
  expect(attachments[0].content).toMatchObject({
    $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
    type: "AdaptiveCard",
    body: [{ inlines: [{ type: "TextRun", text: `${NAME}: 1 draft waits for your decision` }] }, {}],
    actions: [{ type: "Action.OpenUrl", url: link }],
  });
});

test("a failing channel is shown and tried again, and its address is kept nowhere in the clear", async () => {
  const { app, chat, url, clock, as } = await prepare("slack");
  const owner = as("odile");
  const service = "slack" as const;
  chat.setFault({ does: 404, times: 2, body: { asked: url } });
  expect(must(await perform(app, testChatHook, owner, { service }))).toEqual({
    passed: false,
    reason: `${new URL(url).host} answered 404.`,
  });
  await sendNotices(app);
  expect((await listChannels(app, app.read())).slack.failing).toBe(true);
  clock.advance(MINUTE);
  await sendNotices(app);
  expect(chat.requests).toHaveLength(3);
  expect((await listChannels(app, app.read())).slack.failing).toBe(false);
  expect(must(await perform(app, testChatHook, owner, { service })).passed).toBe(true);

  const details = (await app.db.detail.findMany()).map(({ bytes }) => Buffer.from(bytes).toString());
  expect(JSON.stringify([details, await app.db.chatHook.findMany()])).not.toContain(SECRET);
  expect(await perform(app, saveChatHook, owner, { service, url })).toMatchObject({
    fields: { url: expect.stringContaining("https") },
  });
  must(await perform(app, removeChatHook, owner, { service }));
  expect(await perform(app, testChatHook, owner, { service })).toMatchObject({ code: "not_found" });
});
