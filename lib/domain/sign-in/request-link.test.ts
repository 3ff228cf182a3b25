import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { redeem, sendQueuedLinks } from "@/test/sign-in";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld } from "@/test/world";
import { NOBODY, OPERATOR } from "../directory/caller";
import { offboardPerson } from "../directory/offboard-person";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { issueLink } from "./issue-link";
import { findLinkHolder } from "./link";
import { requestLink } from "./request-link";

const CARL = "carl@harbour.example";
const ask = (app: Installation, address: string, next?: string) =>
  perform(app, requestLink, NOBODY, { address, next });

test("everyone gets the same answer for the same work, and only someone who may sign in gets a link", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const world = await createWorld({ smtpUrl: smtp.url });
  const before = await world.leaves();
  const addresses = [
    " Carl@Harbour.example ",
    "stan@harbour.example",
    "clara@reader.example",
    "carl+x@harbour.example",
    "who@else.example",
  ];
  for (const address of addresses)
    expect(await ask(world.app, address, "/record?type=x")).toEqual({ ok: true, value: null });
  expect(await world.leaves()).toEqual(before);
  expect(await world.app.db.signInLink.count()).toBe(0);

  expect(await sendQueuedLinks(world)).toEqual([]);
  expect(smtp.received.map(({ envelope }) => envelope.to)).toEqual([[CARL]]);
  const text = smtp.received[0]!.text!;
  expect(new URL(/http\S+/.exec(text)![0]).searchParams.get("next")).toBe("/record?type=x");
  expect(await redeem(world, text)).toBe(world.as("carl").id);
  expect(await redeem(world, text)).toBeUndefined();
});

test("with no mail server the link is printed, recorded, and left in no outbox", async () => {
  const world = await createWorld();
  must(await ask(world.app, CARL, "//elsewhere.example"));
  const [printed] = await sendQueuedLinks(world);
  expect(printed).toContain("next=%2Finbox\n");
  expect(existsSync(join(world.app.settings.dataDir, "outbox"))).toBe(false);
  expect(await world.leaves({ type: "access.link_printed" })).toMatchObject([
    { person: world.as("carl").id },
  ]);
  expect(await redeem(world, printed!)).toBe(world.as("carl").id);
});

test.each([CARL, "who@else.example"])(
  "%s may ask five times in a quarter of an hour, across processes",
  async (address) => {
    const { app, clock, openAnother } = await createWorld();
    const apps = [app, await openAnother()];
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) => ask(apps[n % 2]!, n % 3 ? address : address.toUpperCase())),
    );
    expect(answers.filter(({ ok }) => ok)).toHaveLength(5);
    expect(answers.find(({ ok }) => !ok)).toMatchObject({
      code: "rate_limited",
      message: expect.stringContaining("15 minutes"),
    });
    expect(await ask(app, "priya@harbour.example")).toMatchObject({ ok: true });
    clock.advance(15 * MINUTE);
    expect(await ask(app, address)).toMatchObject({ ok: true });
  },
);

test("a link ends after a quarter of an hour, or with its person's access", async () => {
  const world = await createWorld();
  const { app, clock, as } = world;
  const issue = async () => must(await perform(app, issueLink, OPERATOR, { address: CARL }));
  const holder = (link: string) => findLinkHolder(app, new URL(link).searchParams.get("token")!);
  const first = await issue();
  clock.advance(15 * MINUTE - 1);
  expect(await holder(first)).toMatchObject({ name: "Carl Reed" });
  clock.advance(1);
  expect([await holder(first), await redeem(world, first)]).toEqual([undefined, undefined]);

  const second = await issue();
  must(
    await perform(app, offboardPerson, as("odile"), { personId: as("carl").id, version: 1, reason: "Left" }),
  );
  expect(await redeem(world, second)).toBeUndefined();
});

test("of ten uses of one link at once, one signs in", async () => {
  const world = await createWorld();
  const link = must(await perform(world.app, issueLink, OPERATOR, { address: CARL }));
  const other = { ...world, app: await world.openAnother() };
  const people = await Promise.all(Array.from({ length: 10 }, (_, n) => redeem(n % 2 ? world : other, link)));
  expect(people.filter(Boolean)).toHaveLength(1);
});
