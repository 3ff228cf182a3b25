import { generateKeyPairSync } from "node:crypto";
import { dkimSign } from "mailauth/lib/dkim/sign.js";
import { expect, test } from "vitest";
import { after, HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { startDovecot } from "@/test/dovecot";
import { createInboundWorld, letter, TRUSTED_SERVER } from "@/test/inbound-world";
import { perform } from "../../record/perform";
import { removeChannel } from "../channels/channel-verbs";
import { listChannels } from "../read-way-in";
import { LOOK_EVERY, readMailboxes } from "./read-mailboxes";
import { saveMailbox } from "./save-mailbox";

// Long enough to install Dovecot.
const SLOW = { timeout: 240_000 };

async function mailboxWorld() {
  const dovecot = await startDovecot();
  const world = await createInboundWorld({ channels: [] });
  // Dovecot takes no arrival time from the future, so this world is moved to a day that has passed.
  world.clock.set(new Date("2025-03-05T10:00:00Z"));
  const save = (changes = {}) =>
    perform(world.app, saveMailbox, world.as("odile"), {
      name: "Post",
      trustedServer: TRUSTED_SERVER,
      ...dovecot.account,
      ...changes,
    });
  const resolver = () => Promise.reject(Object.assign(new Error("timeout"), { code: "ETIMEOUT" }));
  return {
    ...world,
    dovecot,
    save,
    arrive: (...texts: string[]) => dovecot.deliver(world.clock.now(), ...texts),
    async look(apps = [world.app]) {
      world.clock.advance(LOOK_EVERY);
      await Promise.all(apps.map((app) => readMailboxes(app, { resolver })));
    },
    subjects: async () => (await world.messages()).map(({ subject }) => subject),
  };
}

test("new mail is taken once, across two processes, a crash and a renumbered folder", SLOW, async () => {
  const world = await mailboxWorld();
  const { app, dovecot } = world;
  await dovecot.deliver(after(world.clock.now(), -HOUR), letter({ subject: "Old" }));
  must(await world.save({ agentId: world.as("desk").id }));
  const first = letter({ subject: "One" });
  await world.arrive(
    first,
    letter({ from: "who@elsewhere.example" }),
    letter({ subject: "Two", to: "office@harbour.example" }),
  );
  const both = [app, await world.openAnother()];
  await world.look(both);
  expect(await world.subjects()).toEqual(["One", "Two"]);

  // What a crash leaves: messages committed, the cursor behind them, and the lease still held.
  await app.db.mailboxCursor.updateMany({ data: { lastUid: 1, nextAt: after(world.clock.now(), MINUTE) } });
  await world.arrive(letter({ subject: "Three" }));
  await world.look(both);
  expect(await world.subjects()).toEqual(["One", "Two"]);
  world.clock.advance(MINUTE);
  await world.look(both);
  expect(await world.subjects()).toEqual(["One", "Two", "Three"]);
  expect(await dovecot.asUser((client) => client.status("Agents", { unseen: true }))).toMatchObject({
    unseen: 5,
  });

  await dovecot.asUser(async (client) => [
    await client.mailboxDelete("Agents"),
    await client.mailboxCreate("Agents"),
  ]);
  await world.arrive(first, letter({ subject: "Four" }));
  await world.look();
  expect(await world.subjects()).toEqual(["One", "Two", "Three", "Four"]);
  expect(await world.turnedAway()).toEqual(["who@elsewhere.example stranger"]);
});

test(
  "only a mailbox that works is saved, its password is sealed, and an outage raises an alarm",
  SLOW,
  async () => {
    const world = await mailboxWorld();
    const { app, dovecot } = world;
    const faults = {
      password: ["wrong", "password"],
      folder: ["Nowhere", "no folder"],
      security: ["starttls", "secure"],
      host: ["imap.invalid", "only over TLS"],
    };
    for (const [field, [value, words]] of Object.entries(faults))
      expect(await world.save({ [field]: value })).toMatchObject({
        message: expect.stringContaining(words!),
      });
    must(await world.save());
    const details = (await app.db.detail.findMany()).map(({ bytes }) => Buffer.from(bytes).toString());
    expect(JSON.stringify([await app.db.channel.findMany(), details])).not.toContain(
      dovecot.account.password,
    );

    await dovecot.stop();
    await world.look();
    const [channel] = (await listChannels(app)).channels;
    expect([channel?.fault, await app.db.alarm.count()]).toEqual([
      expect.stringContaining("could not be read"),
      0,
    ]);
    world.clock.advance(10 * MINUTE);
    await world.look();
    expect(await app.db.alarm.findMany()).toMatchObject([{ title: "The mailbox Post cannot be read." }]);
    must(await perform(app, removeChannel, world.as("odile"), { channelId: channel!.id }));
    await world.look();
    expect(await app.db.alarm.count()).toBe(0);
  },
);

test("a sender whose key cannot be looked up holds up the mailbox for an hour at most", SLOW, async () => {
  const world = await mailboxWorld();
  must(await world.save());
  const signer = {
    signingDomain: "harbour.example",
    selector: "s",
    privateKey: generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
      type: "pkcs8",
      format: "pem",
    }),
  };
  const unvouched = letter({ forged: true });
  const { signatures } = await dkimSign(unvouched, { ...signer, signatureData: [signer] });
  await world.arrive(signatures + unvouched, letter({ subject: "Behind" }));
  await world.look();
  expect([await world.subjects(), await world.turnedAway()]).toEqual([[], []]);
  world.clock.advance(HOUR);
  await world.look();
  expect([await world.subjects(), await world.turnedAway()]).toEqual([
    ["Behind"],
    ["stan@harbour.example unauthenticated"],
  ]);
});
