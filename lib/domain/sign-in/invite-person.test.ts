import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { redeem, sendQueuedLinks, signIn } from "@/test/sign-in";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld, type World } from "@/test/world";
import { perform } from "../record/perform";
import { copyInvitation, sendInvitation } from "./invite-person";

const copy = ({ app, as }: World, name: string, by = as("odile")) =>
  perform(app, copyInvitation, by, { personId: as(name).id });
const send = ({ app, as }: World, name: string) =>
  perform(app, sendInvitation, as("odile"), { personId: as(name).id });

test("with a mail server an invitation goes by e-mail, lasts days, and is never shown to the owner", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const world = await createWorld({ smtpUrl: smtp.url });
  expect(await copy(world, "carl")).toMatchObject({ code: "forbidden" });
  expect(await send(world, "stan")).toMatchObject({ code: "wrong_state" });
  expect(await send(world, "carl")).toEqual({ ok: true, value: null });
  await sendQueuedLinks(world);
  expect(smtp.received).toMatchObject([
    { subject: "Odile Marsh has invited you to Countersign at Harbour Books" },
  ]);
  world.clock.advance(3 * DAY - 1);
  expect(await redeem(world, smtp.received[0]!.text!)).toBe(world.as("carl").id);
});

test("without one the owner can copy a first invitation, once, on the Record", async () => {
  const world = await createWorld();
  expect(await send(world, "carl")).toMatchObject({ code: "wrong_state" });
  const link = must(await copy(world, "carl"));
  expect(await copy(world, "carl")).toMatchObject({ code: "forbidden" });
  expect(await world.leaves({ type: "access.invitation_copied" })).toMatchObject([
    { actor: world.as("odile").id, person: world.as("carl").id },
  ]);
  expect(await redeem(world, link)).toBe(world.as("carl").id);
});

test("the owner cannot get into the account of someone who has signed in", async () => {
  const world = await createWorld();
  await signIn(world, "priya");
  expect(await copy(world, "priya")).toMatchObject({ code: "forbidden" });
  const keptBack = must(await copy(world, "carl"));
  await signIn(world, "carl");
  expect(await redeem(world, keptBack)).toBeUndefined();
});

test("copying is for the owner, recently signed in", async () => {
  const world = await createWorld();
  const earlier = world.as("odile");
  world.clock.advance(HOUR);
  expect(await copy(world, "carl", earlier)).toMatchObject({ code: "sign_in_again" });
  expect(await copy(world, "carl", world.as("priya"))).toMatchObject({ code: "forbidden" });
  expect(await world.app.db.signInLink.count()).toBe(0);
});
