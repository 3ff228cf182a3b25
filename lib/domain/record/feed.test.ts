import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { tool } from "@/test/company";
import { runSql } from "@/test/database";
import { createWorld } from "@/test/world";
import type { Installation } from "../installation";
import { countProcesses } from "../operation/count-processes";
import { FOLLOWING } from "./feed";

function draftsHeardBy({ feed }: Installation) {
  const heard: (string | null)[] = [];
  feed.onEntry(({ draftId }) => heard.push(draftId));
  return heard;
}

test("a process that does not follow is heard by one that does", async () => {
  const world = await createWorld();
  const other = await world.openAnother();
  await other.feed.follow();
  const heard = draftsHeardBy(other);
  const { id } = await world.submit(tool());
  await expect.poll(() => heard).toEqual([id]);
});

test("a lone follower notifies nobody, until a second one joins", async () => {
  const world = await createWorld();
  await world.app.feed.follow();
  const eavesdropper = new Client(world.url);
  const notified: unknown[] = [];
  eavesdropper.on("notification", (notification) => notified.push(notification));
  await eavesdropper.connect();
  onTestFinished(() => eavesdropper.end());
  await eavesdropper.query("LISTEN countersign_record");
  const own = draftsHeardBy(world.app);
  const first = await world.submit(tool());

  const other = await world.openAnother();
  await other.feed.follow();
  const heard = draftsHeardBy(other);
  const second = await world.submit(tool());
  await expect.poll(() => heard).toEqual([second.id]);
  await eavesdropper.query("SELECT");
  expect(notified).toHaveLength(1);
  expect(own).toEqual([first.id, second.id]);
});

test("followers that lose their connections report a gap, then commit and hear again", async () => {
  const world = await createWorld();
  const apps = [world.app, await world.openAnother()];
  for (const { feed } of apps) await feed.follow();
  const gaps = apps.map(({ feed }) => new Promise<void>((resolve) => feed.onGap(resolve)));
  await runSql(
    world.url,
    `SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database d ON d.oid = database
     WHERE objid = ${FOLLOWING} AND datname = current_database()`,
  );
  await Promise.all(gaps);
  expect(await countProcesses(world.app)).toBe(2);
  const heard = draftsHeardBy(apps[1]!);
  const { id } = await world.submit(tool());
  await expect.poll(() => heard).toEqual([id]);
});

test("a process that is stopping can still commit", async () => {
  const world = await createWorld();
  await world.app.feed.follow();
  const submitted = world.submit(tool());
  world.app.feed.endStreams();
  expect([world.app.feed.closed.aborted, (await submitted).state]).toEqual([true, "waiting"]);
});
