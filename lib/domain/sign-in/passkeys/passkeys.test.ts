import { createHash, verify } from "node:crypto";
import { expect, test } from "vitest";
import { HOUR, MINUTE } from "@/lib/contract/duration";
import type { Leaf } from "@/lib/contract/entries/catalogue";
import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { softwarePasskey } from "@/test/software-passkey";
import { createWorld } from "@/test/world";
import { type Caller, identify, NOBODY } from "../../directory/caller";
import { offboardPerson } from "../../directory/offboard-person";
import { perform } from "../../record/perform";
import { addPasskey, creationOptions } from "./add-passkey";
import type { Assertion } from "./credential";
import { redeemPasskey, requestOptions } from "./redeem-passkey";
import { relyingParty } from "./relying-party";
import { removePasskey } from "./remove-passkey";

const ORIGIN = "https://gate.harbour.example";

async function prepare(algorithm?: -7 | -8 | -257) {
  const world = await createWorld();
  const app = { ...world.app, settings: { ...world.app.settings, appUrl: ORIGIN } };
  const device = softwarePasskey(ORIGIN, algorithm);
  const toAdd = async (name: string) =>
    must(await creationOptions(app, (await identify(app.read(), world.as(name))) as Caller<Role>)).challenge;
  const add = (answer: ReturnType<typeof device.create>, actor = world.as("carl")) =>
    perform(app, addPasskey, actor, { name: "Phone", answer });
  must(await add(device.create(await toAdd("carl"))));
  return {
    ...world,
    device,
    toAdd,
    add,
    toSignIn: async () => must(await requestOptions(app)).challenge,
    signIn: (answer: Assertion) => perform(app, redeemPasskey, NOBODY, answer),
  };
}

test.each([-7, -8, -257] as const)(
  "a key of algorithm %i signs in, and the Record alone can check its signature",
  async (algorithm) => {
    const { device, toSignIn, signIn, as, ...world } = await prepare(algorithm);
    const answer = device.get(await toSignIn());
    expect(await signIn(answer)).toEqual({ ok: true, value: as("carl").id });

    const [{ facts, person }] = (await world.leaves({ type: "passkey.added" })) as [Leaf<"passkey.added">];
    const part = (name: keyof typeof answer.response) => Buffer.from(answer.response[name], "base64url");
    const signed = Buffer.concat([
      part("authenticatorData"),
      createHash("sha256").update(part("clientDataJSON")).digest(),
    ]);
    const key = { key: Buffer.from(facts.publicKey, "base64"), format: "der", type: "spki" } as const;
    expect(verify(facts.algorithm === -8 ? null : "sha256", signed, key, part("signature"))).toBe(true);
    expect([person, facts.rpIdHash]).toEqual([as("carl").id, signed.subarray(0, 32).toString("hex")]);
  },
);

test("an answer works once, and not after five minutes", async () => {
  const { device, toSignIn, signIn, clock } = await prepare();
  const answer = device.get(await toSignIn());
  const outcomes = await Promise.all([signIn(answer), signIn(answer)]);
  expect(outcomes.filter(({ ok }) => ok)).toHaveLength(1);
  const slow = device.get(await toSignIn());
  clock.advance(5 * MINUTE);
  expect(await signIn(slow)).toMatchObject({ code: "stale" });
});

test("a wrong answer signs nobody in", async () => {
  const { device, toSignIn, toAdd, signIn } = await prepare();
  must(await signIn(device.get(await toSignIn(), { counter: 2 ** 32 - 2 })));
  const counter = 2 ** 32 - 1;
  const stranger = softwarePasskey(ORIGIN).get(await toSignIn(), { counter });
  const genuine = device.get(await toSignIn(), { counter });
  for (const answer of [
    device.get(await toSignIn(), { counter, verified: false }),
    device.get(await toSignIn(), { counter, origin: "https://gate.harbour.example:8443" }),
    device.get(await toSignIn(), { counter: 7 }),
    device.get(Buffer.from("a.99999999999999.b").toString("base64url"), { counter }),
    device.get(await toAdd("carl"), { counter }),
    stranger,
    { ...genuine, response: stranger.response },
  ]) {
    expect(await signIn(answer)).toMatchObject({ code: "unauthenticated" });
  }
  expect(await signIn(genuine)).toMatchObject({ ok: true });
});

test("adding needs a recent sign-in, a verified user, one's own challenge and a key that nobody has", async () => {
  const { app, device, toAdd, add, as, clock } = await prepare();
  const earlier = as("carl");
  clock.advance(HOUR);
  const spare = softwarePasskey(ORIGIN);
  expect(await add(spare.create(await toAdd("carl")), earlier)).toMatchObject({ code: "sign_in_again" });
  expect(await add(spare.create(await toAdd("carl"), { verified: false }))).toMatchObject({
    code: "invalid",
  });
  expect(await add(spare.create(await toAdd("priya")))).toMatchObject({ code: "invalid" });
  expect(await add(device.create(await toAdd("priya")), as("priya"))).toMatchObject({ code: "conflict" });
  expect(await app.db.passkey.count()).toBe(1);
});

test("only its holder removes a passkey, and then it is dead", async () => {
  const { app, device, toSignIn, signIn, as } = await prepare();
  const { id: passkeyId } = await app.db.passkey.findFirstOrThrow();
  expect(await perform(app, removePasskey, as("priya"), { passkeyId })).toMatchObject({ code: "not_found" });
  must(await perform(app, removePasskey, as("carl"), { passkeyId }));
  expect(await signIn(device.get(await toSignIn()))).toMatchObject({ code: "unauthenticated" });
});

test("offboarding removes a person's passkeys, so that reinstating them brings none back", async () => {
  const { app, as } = await prepare();
  must(
    await perform(app, offboardPerson, as("odile"), { personId: as("carl").id, version: 1, reason: "Left" }),
  );
  expect(await app.db.passkey.count()).toBe(0);
});

test.each([
  ["https://gate.example.com", "gate.example.com"],
  ["http://localhost:3000", "localhost"],
  ["http://127.0.0.1:3000", undefined],
  ["https://[::1]", undefined],
  ["http://gate.example.com", undefined],
])("at %s the relying party is %s", (appUrl, id) => {
  expect(relyingParty({ appUrl })?.id).toBe(id);
});
