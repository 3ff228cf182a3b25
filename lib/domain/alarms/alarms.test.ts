import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld } from "@/test/world";
import { SYSTEM } from "../directory/caller";
import { perform } from "../record/perform";
import { pause } from "../register/pause";
import { endAlarm } from "./alarm-verbs";
import { alertOwnerAgain } from "./alert-owner";
import { clearAlarm, raiseAlarm } from "./raise-alarm";
import { readBanners } from "./read-banners";
import { checkWorker, WORKER_ALARM } from "./watch-worker";

const DISK = { name: "disk", title: "The disk is nearly full.", message: "Free some space." };

async function withMail() {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const world = await createWorld({ smtpUrl: smtp.url });
  const raised = async () =>
    (await readBanners(world.app, world.app.read(), "owner")).alarms.map(({ id }) => id);
  return { ...world, smtp, raised };
}

test("an alarm alerts the owner once, even in a pause, and again only after it was cleared", async () => {
  const { app, smtp, clock, raised, openAnother, ...world } = await withMail();
  must(await perform(app, pause, SYSTEM, { reason: "Testing" }));
  await Promise.all([app, app, await openAnother()].map((one) => raiseAlarm(one, DISK)));
  clock.advance(10 * MINUTE);
  await alertOwnerAgain(app);
  expect(smtp.received).toMatchObject([{ subject: "Countersign: The disk is nearly full." }]);
  expect(await raised()).toEqual(["disk"]);

  await clearAlarm(app, "disk");
  await clearAlarm(app, "disk");
  expect([await raised(), (await world.leaves({ type: "alarm.cleared" })).length]).toEqual([[], 1]);
  await raiseAlarm(app, DISK);
  expect(smtp.received).toHaveLength(2);
});

test("an alert that the mail server did not take is tried again", async () => {
  const { app, smtp, clock } = await withMail();
  smtp.setFault({ at: "MAIL", does: 451, times: 1 });
  await raiseAlarm(app, DISK);
  await alertOwnerAgain(app);
  expect(smtp.received).toHaveLength(0);
  clock.advance(5 * MINUTE);
  await alertOwnerAgain(app);
  expect(smtp.received).toHaveLength(1);
});

test("the owner can dismiss an event, but not a fault that is still there", async () => {
  const { app, as, raised } = await withMail();
  await raiseAlarm(app, DISK);
  await raiseAlarm(app, { name: "event", title: "A rule broke.", dismissible: true });
  expect(await perform(app, endAlarm, as("odile"), { name: "disk" })).toMatchObject({ code: "wrong_state" });
  expect(await perform(app, endAlarm, as("aiko"), { name: "event" })).toMatchObject({ code: "forbidden" });
  must(await perform(app, endAlarm, as("odile"), { name: "event" }));
  expect(await raised()).toEqual(["disk"]);
});

test("a stopped worker is noticed without the worker, and the alarm clears when it is back", async () => {
  const { app, smtp, raised } = await withMail();
  await checkWorker(app);
  expect(await raised()).toEqual([]);
  await app.pool.query(`UPDATE graphile_worker._private_jobs SET run_at = run_at - interval '61 seconds'`);
  await checkWorker(app);
  expect(await raised()).toEqual([WORKER_ALARM]);
  expect(smtp.received[0]?.subject).toContain("The worker has stopped");

  const worker = startWorker(app);
  await expect.poll(() => checkWorker(app).then(raised), { timeout: 10_000 }).toEqual([]);
  await worker.stop();
});

test("the banners tell of a pause and of having no mail server, and keep causes from a director", async () => {
  const { app } = await createWorld();
  await raiseAlarm(app, DISK);
  must(await perform(app, pause, SYSTEM, { reason: "The database was restored." }));
  expect(await readBanners(app, app.read(), "auditor")).toMatchObject({
    pause: { reason: "The database was restored." },
    alarms: [{ message: DISK.message }],
    noMailServer: true,
  });
  expect(await readBanners(app, app.read(), "director")).toMatchObject({
    pause: { reason: "" },
    alarms: [{ title: DISK.title, message: "" }],
    agents: [],
  });
});
