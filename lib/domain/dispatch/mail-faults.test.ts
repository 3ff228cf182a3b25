import { expect, onTestFinished, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { email } from "@/test/company";
import { createMailWorld, impatient } from "@/test/connected-world";
import { type SmtpFault, startSmtpServer } from "@/test/smtp-server";
import { reviseDraft } from "../drafts/revise-draft";
import { perform } from "../record/perform";
import { sendAgain } from "./send-again";

const BEFORE_THE_BODY = ["greeting", "EHLO", "MAIL", "RCPT", "DATA"] as const;

test.each([undefined, "starttls"] as const)(
  "with TLS %s, a fault at any stage never sends twice",
  async (tls) => {
    const world = await createMailWorld({ tls });
    await world.editRegister({ settings: { duplicateWindowHours: 0, messagesPerPersonPerHour: 100 } });
    const stages = tls ? [...BEFORE_THE_BODY, "STARTTLS" as const] : BEFORE_THE_BODY;
    const cases: [SmtpFault, string, number][] = [
      ...stages.flatMap((at) =>
        (["close", 421] as const).map((does): [SmtpFault, string, number] => [{ at, does }, "done", 1]),
      ),
      [{ at: "RCPT", does: "hang" }, "done", 1],
      [{ at: "RCPT", does: 550 }, "failed", 0],
      [{ at: "end", does: 451 }, "done", 1],
      [{ at: "end", does: 554 }, "failed", 0],
      [{ at: "end", does: "close" }, "unknown", 1],
      [{ at: "end", does: "hang" }, "unknown", 1],
    ];
    for (const [fault, state, copies] of cases) {
      world.smtp.setFault({ ...fault, times: 1 });
      const subject = JSON.stringify(fault);
      const { id } = await world.approved(email({ subject }));
      await world.step(fault.does === "hang" ? impatient : undefined);
      const draft = await world.runOut(id);
      const received = world.smtp.received.filter((mail) => mail.subject === subject);
      expect([subject, draft.state, received.length]).toEqual([subject, state, copies]);
    }
    expect(world.smtp.struck).toHaveLength(cases.length);
  },
);

test("mail for a server that is down is tried until the approval expires, and then has failed", async () => {
  const world = await createMailWorld();
  await world.smtp.close();
  const { id, expiresAt } = await world.approved(email());
  expect(await world.runOut(id)).toMatchObject({ state: "failed", movedAt: expiresAt });
  expect(await world.alarms()).toEqual(["The mail server is failing."]);

  const back = await startSmtpServer({ port: Number(new URL(world.smtp.url).port) });
  onTestFinished(back.close);
  await world.step();
  expect(back.received).toEqual([]);
});

test("a partly refused list is sent again only to those who were refused", async () => {
  const refuse: Record<string, number> = { "sunil@paper.example": 550 };
  const world = await createMailWorld({ refuse });
  const letter = email({ bcc: ["sunil@paper.example"] });
  const first = await world.runOut((await world.approved(letter)).id);
  expect(first.receipt?.recipients).toMatchObject([
    { address: "clara@reader.example", accepted: true },
    { address: "sunil@paper.example", accepted: false },
  ]);
  expect([first.state, await world.parked()]).toEqual(["done", [first.id]]);

  delete refuse["sunil@paper.example"];
  must(await perform(world.app, sendAgain, world.as("odile"), { draftId: first.id, revision: 1 }));
  must(await world.approve(await world.draft(first.id)));
  expect(await world.runOut(first.id)).toMatchObject({ state: "done", revision: 2 });
  expect(world.smtp.received.map(({ envelope }) => envelope.to)).toEqual([
    ["clara@reader.example"],
    ["sunil@paper.example"],
  ]);
  expect(world.smtp.received[1]!.raw.toString()).not.toContain("sunil@");
  expect(await world.parked()).toEqual([]);
});

test("those who got it cannot be slipped back into the repeat", async () => {
  const world = await createMailWorld({ refuse: { "sunil@paper.example": 550 } });
  const payload = email({ cc: ["sunil@paper.example"] });
  const { id: draftId } = await world.runOut((await world.approved(payload)).id);
  must(await perform(world.app, sendAgain, world.as("odile"), { draftId, revision: 1 }));
  const { draft } = must(await perform(world.app, reviseDraft, world.as("desk"), { draftId, payload }));
  expect(draft.state).toBe("refused");
  expect(draft.stateReason).toContain("Nearly the same text goes to clara@reader.example");
});
