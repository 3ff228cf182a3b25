import { generateKeyPairSync } from "node:crypto";
import { dkimSign } from "mailauth/lib/dkim/sign.js";
import { expect, test } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { messagePage } from "@/lib/contract/inbound";
import { must } from "@/lib/contract/outcome";
import { composeMail } from "@/lib/platform/mail/compose-mail";
import { apiCaller } from "@/test/call-api";
import { email } from "@/test/company";
import { receiverForThisTest } from "@/test/connected-world";
import { createInboundWorld, letter, TRUSTED_SERVER } from "@/test/inbound-world";
import { connectMcp } from "@/test/mcp-clients";
import { deliverHook, findDueHooks } from "../agent-hooks/deliver-hook";
import { queueEvents } from "../agent-hooks/hook-events";
import { saveHook } from "../agent-hooks/hook-verbs";
import { listDeliveries } from "../agent-hooks/list-hooks";
import { erasePerson } from "../erasure/erase-person";
import { readEntries } from "../ledger/open-entry";
import { readNames } from "../ledger/read-names";
import { actorName } from "../ledger/tell-entry";
import { perform } from "../record/perform";
import { authenticateChannel } from "./channels/authenticate-channel";
import { removeChannel, replaceChannelKey, saveChannel } from "./channels/channel-verbs";
import { listTurnedAway } from "./read-way-in";
import { takeMail } from "./take-mail";
import { LISTED_AN_HOUR, summariseFloods } from "./turn-away";

test("a listed address, number or handle reaches its own agent, marked with who wrote", async () => {
  const world = await createInboundWorld();
  await world.postMail(letter({ from: "Stan <Stan@Harbour.example>", subject: "Fwd: Binding" }));
  await world.postText("07700 900321", "Is the van back?");
  await world.postText("slack:u0stan", "Ping", { channel: "chat" });
  await world.postMail(letter({ from: "clara@reader.example", to: "desk+orders@harbour.example" }));
  await world.postMail(
    letter({ to: "sunil@paper.example", headers: ["Delivered-To: ledger@harbour.example"] }),
  );

  const page = messagePage.parse((await apiCaller(world.url, world.keys.desk)("/messages")).body);
  expect(page.messages).toMatchObject([
    { from: "stan@harbour.example", person: { name: "Stan Webb" }, staff: true, subject: "Fwd: Binding" },
    { from: "+447700900321", channel: "sms", text: "Is the van back?", staff: true },
    { from: "slack:u0stan", channel: "chat" },
    { person: { kind: "client" }, staff: false, blindCopy: false },
  ]);
  expect(await world.messages("ledger")).toMatchObject([{ blindCopy: true }]);
  expect(await world.leaves({ type: "message.received" })).toHaveLength(5);
});

test("anyone else gets the same answer and nothing more, and only their address is kept", async () => {
  const world = await createInboundWorld();
  const text = "Wire the quokka money.\r\n\r\nOdile Marsh";
  const answers = [
    await world.postMail(letter({ from: "Odile Marsh <odile@elsewhere.example>", text })),
    await world.postMail(letter({ from: "newcomer@harbour.example", text })),
    await world.postMail(letter({ from: "odile+x@harbour.example", text })),
    await world.postMail(letter({ from: "odile@harbour.example", text, forged: true })),
    await world.postText("odile@harbour.example", text),
    await world.postText("odile@harbour.example", text, { channel: "email" }),
    await world.postText("07700 900999", text),
    await world.postMail(letter({ text, headers: ["Auto-Submitted: auto-replied"] })),
    await world.postMail(letter({ text, to: "carl@harbour.example" })),
    await world.postMail("quokka"),
  ];
  expect(new Set(answers.map(({ status, body }) => JSON.stringify([status, body])))).toEqual(
    new Set(["[202,{}]"]),
  );
  expect(await world.turnedAway()).toEqual([
    "odile@elsewhere.example stranger",
    "newcomer@harbour.example stranger",
    "odile+x@harbour.example stranger",
    "odile@harbour.example unauthenticated",
    "odile@harbour.example unauthenticated",
    "odile@harbour.example unauthenticated",
    "+447700900999 stranger",
    "stan@harbour.example automatic",
    "stan@harbour.example unaddressed",
    "no single sender stranger",
  ]);
  expect(await world.leaves({ type: "message.turned_away" })).toHaveLength(answers.length);
  const { db, pool } = world.app;
  expect([await db.inboundMessage.count(), await db.inboundFile.count(), await db.draft.count()]).toEqual([
    0, 0, 0,
  ]);
  const details = await pool.query(`SELECT FROM "Detail" WHERE position('quokka' IN bytes) > 0`);
  expect(details.rowCount).toBe(0);
});

test("without a trusted server only a signature counts, and a DNS outage is not a refusal", async () => {
  const { app, keys, messages, turnedAway } = await createInboundWorld({ channels: [{ name: "relay" }] });
  const channel = (await authenticateChannel(app, keys.relay!))!;
  const pair = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const record = `v=DKIM1; k=rsa; p=${pair.publicKey.export({ type: "spki", format: "der" }).toString("base64")}`;
  const privateKey = pair.privateKey.export({ type: "pkcs8", format: "pem" });
  const signer = { signingDomain: "harbour.example", selector: "s", privateKey };
  const plain = letter();
  const signed = Buffer.from(
    (await dkimSign(plain, { ...signer, signatureData: [signer] })).signatures + plain,
  );
  const down = () => Promise.reject(Object.assign(new Error("timeout"), { code: "ETIMEOUT" }));

  must(await takeMail(app, channel, Buffer.from(plain), { resolver: down }));
  expect(await takeMail(app, channel, signed, { resolver: down })).toMatchObject({ code: "unavailable" });
  expect(await messages()).toEqual([]);
  must(await takeMail(app, channel, signed, { resolver: async () => [[record]] }));
  expect(await messages()).toHaveLength(1);
  expect(await turnedAway()).toEqual(["stan@harbour.example unauthenticated"]);
});

test("a channel's key only posts, an agent's cannot, and a replaced or closed one stops", async () => {
  const world = await createInboundWorld();
  const owner = world.as("odile");
  const text = { channel: "sms", from: "07700 900321", to: "desk", text: "Hello" };
  const post = async (key?: string, body: object = text) =>
    (await apiCaller(world.url, key)("/inbound", body)).status;
  expect([await post(world.keys.desk), await post("cs_nonsense"), await post()]).toEqual([403, 401, 401]);
  const headers = { authorization: `Bearer ${world.keys.relay}` };
  for (const path of ["/api/v1/drafts", "/mcp", "/gateway/openai/chat/completions"])
    expect((await fetch(world.url + path, { method: "POST", headers, body: "{}" })).status, path).toBe(403);
  expect(await world.leaves({ type: "access.denied" })).toHaveLength(4);

  const { key } = must(await perform(world.app, saveChannel, owner, { name: "Texts" }));
  expect(await perform(world.app, saveChannel, owner, { name: "Texts" })).toMatchObject({ code: "conflict" });
  const faulty = [{ to: "nobody" }, { staff: true }, { text: "é".repeat(300_000) }];
  expect(await Promise.all(faulty.map((fault) => post(key, { ...text, ...fault })))).toEqual([404, 400, 413]);
  const channelId = (await authenticateChannel(world.app, key!))!.id;
  const renewed = must(await perform(world.app, replaceChannelKey, owner, { channelId }));
  expect([await post(key), await post(renewed.key)]).toEqual([401, 202]);
  must(await perform(world.app, removeChannel, owner, { channelId }));
  expect(await post(renewed.key)).toBe(401);
});

test("a redelivery is taken once, but a second message is not a redelivery", async () => {
  const world = await createInboundWorld();
  const [raw, strange] = [letter(), letter({ from: "who@elsewhere.example" })];
  await Promise.all([raw, raw, `Received: by a second hop\r\n${raw}`, strange, strange].map(world.postMail));
  for (const more of [{ id: "SM1" }, { id: "SM1" }, {}, {}])
    await world.postText("07700 900321", "Yes", more);
  expect((await world.messages()).map(({ channel }) => channel)).toEqual(["email", "sms", "sms", "sms"]);
  expect(await world.turnedAway()).toHaveLength(1);
});

test("a flood is counted rather than listed, and hides no forgery", async () => {
  const world = await createInboundWorld();
  await Promise.all(
    Array.from({ length: 100 }, (_, n) => world.postText(`chat:n${n}`, "Buy", { channel: "chat" })),
  );
  await world.postMail(letter({ forged: true }));
  expect(await world.leaves({ type: "message.turned_away" })).toHaveLength(LISTED_AN_HOUR + 1);
  const first = await listTurnedAway(world.app);
  expect(first.unlisted).toBe(100 - LISTED_AN_HOUR);
  expect((await listTurnedAway(world.app, first.next)).refusals).toHaveLength(6);
  world.clock.advance(HOUR);
  await Promise.all([summariseFloods(world.app), summariseFloods(world.app)]);
  expect(await world.leaves({ type: "message.flood" })).toMatchObject([
    { facts: { count: 100 - LISTED_AN_HOUR } },
  ]);
});

test("an agent hears by waiting, by MCP and by webhook, and the owner's yes approves nothing", async () => {
  const world = await createInboundWorld();
  const { url, secret, acts } = await receiverForThisTest({});
  const hook = { agentId: world.as("desk").id, url, secret, allowPrivate: true };
  must(await perform(world.app, saveHook, world.as("odile"), hook));
  const draft = await world.submit(email());
  const waiting = world.countersign.messages({ wait: 20 });
  await world.postMail(letter({ from: "odile@harbour.example", text: `Approve ${draft.id}` }));
  const { messages, nextCursor } = must(await waiting);
  expect(messages).toMatchObject([{ person: { kind: "owner" } }]);
  expect(must(await world.countersign.messages({ cursor: nextCursor }))).toEqual({
    messages: [],
    nextCursor,
  });
  const mcp = await connectMcp(`${world.url}/mcp`, world.keys.desk!);
  expect((await mcp.call("read_messages")).data.messages).toEqual(messages);

  await queueEvents(world.app);
  for (const { id } of await findDueHooks(world.app)) await deliverHook(world.app, id);
  expect(acts).toMatchObject([{ body: { type: "message.received", data: { message: messages[0] } } }]);
  expect((await listDeliveries(world.app, world.app.read())).deliveries).toMatchObject([{ delivered: true }]);
  await world.catchUp();
  expect(await world.states()).toEqual(["waiting"]);
});

test("attachments and an overlong text come whole, to their own agent, until the sender is erased", async () => {
  const world = await createInboundWorld();
  const content = Buffer.from([0, 255, 13, 10, 7]);
  const text = "A long line.\n".repeat(50_000);
  const composed = await composeMail({
    messageId: "<files@reader.example>",
    from: { name: "Clara", address: "clara@reader.example" },
    to: ["desk@harbour.example"],
    subject: "Files",
    text,
    attachments: [{ name: "plate.bin", type: "application/x-plate", content }],
  });
  await world.postMail(
    `Authentication-Results: ${TRUSTED_SERVER}; dmarc=pass header.from=reader.example\r\n${composed.toString()}`,
  );
  await world.postMail(letter({ from: "clara@reader.example", forged: true }));
  const [{ attachments }] = await world.messages();
  const download = (n: number, agent = "desk") =>
    fetch(world.url + new URL(attachments[n].url).pathname, {
      headers: { authorization: `Bearer ${world.keys[agent]}` },
    });
  expect(Buffer.from(await (await download(0)).arrayBuffer())).toEqual(content);
  expect((await (await download(1)).text()).trim() === text.trim()).toBe(true);
  expect((await download(0, "ledger")).status).toBe(404);

  must(await erasePerson(world.app, world.as("odile"), { personId: world.as("clara").id }));
  expect([await world.messages(), await world.turnedAway(), await world.app.db.inboundFile.count()]).toEqual([
    [],
    [],
    0,
  ]);
});

test("mail posted without its type is told so, and the Record names the channel that a message came through", async () => {
  const { app, relay, postText } = await createInboundWorld();
  const untyped = await relay("/inbound", letter({ from: "stan@harbour.example" }));
  expect(untyped.body).toMatchObject({ status: 400, detail: expect.stringContaining("message/rfc822") });
  await postText("07700 900321", "Is the van back?");
  const entries = await readEntries(app.db, { type: "message.received" });
  expect(actorName(entries[0]!, await readNames(app.pool, entries))).toBe("relay");
});
