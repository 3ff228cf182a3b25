import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { signIn } from "@/test/sign-in";
import { createWorld } from "@/test/world";
import { perform } from "../record/perform";
import { revokeOtherSessions, revokeSession } from "./revoke-sessions";

test("a person ends their own sign-ins, and nobody else's", async () => {
  const world = await createWorld();
  const { app, as } = world;
  const [here, phone] = [
    await signIn(world, "carl"),
    await signIn(world, "carl"),
    await signIn(world, "carl"),
  ];
  const priyas = await signIn(world, "priya");

  expect(await perform(app, revokeSession, as("carl"), { sessionId: priyas.id })).toMatchObject({
    code: "not_found",
  });
  must(await perform(app, revokeSession, as("carl"), { sessionId: phone.id }));
  expect(await app.db.session.count()).toBe(3);
  must(await perform(app, revokeOtherSessions, as("carl"), { keep: here.hash }));
  expect(await app.db.session.findMany({ orderBy: { id: "asc" } })).toEqual([here, priyas]);
  expect(await world.leaves({ type: "access.session_revoked" })).toHaveLength(2);
});
