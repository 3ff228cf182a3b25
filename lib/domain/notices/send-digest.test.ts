import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import { email } from "@/test/company";
import { createNoticeWorld } from "@/test/notice-world";
import { createEmptyWorld } from "@/test/world";
import { sendDigest } from "./send-digest";
import { sendNotices } from "./send-notices";

test("the owner gets one digest each morning, on a quiet day too, with a checkpoint that opens", async () => {
  const world = await createNoticeWorld();
  const { app, smtp } = world;
  const another = await world.openAnother();
  const round = () => Promise.all([sendDigest(app), sendDigest(another)]);
  must(await world.approve(await world.submit(email())));
  await round();
  world.moveTo("2027-01-14T07:59:00Z");
  await round();
  expect(smtp.received).toEqual([]);

  const size = await app.db.entry.count();
  world.clock.advance(MINUTE);
  await round();
  world.moveTo("2027-01-14T23:00:00Z");
  await round();
  expect(smtp.received).toMatchObject([
    { envelope: { to: ["odile@harbour.example"] }, subject: "Countersign: daily digest for 2027-01-14" },
  ]);
  const { text, attachments } = smtp.received[0]!;
  expect(text).toMatch(/Drafts submitted: 1\s+- Approvals given: 1/);
  expect(text).not.toMatch(/proofs|clara/i);
  const kept = new TextDecoder().decode(attachments[0]!.content as ArrayBuffer);
  expect(openCheckpoint(kept, [app.signer.verifierKey]).size).toBe(size);
  expect(await world.leaves({ type: "notice.digest" })).toMatchObject([{ facts: { size, confirmed: true } }]);

  world.clock.advance(DAY);
  await round();
  expect(smtp.received[1]?.text).toContain("Since the last digest, no draft has been submitted or decided.");
});

test("a digest that the mail server turns away is sent when it is back", async () => {
  const { app, smtp, clock } = await createNoticeWorld();
  smtp.setFault({ at: "greeting", does: 421, times: 1 });
  clock.advance(DAY);
  await sendDigest(app);
  expect(smtp.received).toEqual([]);
  clock.advance(MINUTE);
  await sendDigest(app);
  expect(smtp.received[0]?.text).toContain("Notices that could not be sent: 1");
});

test("before there is a company, there is nobody to tell", async () => {
  const { smtp } = await createNoticeWorld();
  const { app } = await createEmptyWorld({ smtpUrl: smtp.url });
  await Promise.all([sendDigest(app), sendNotices(app)]);
  expect(smtp.commands).toEqual([]);
});
