import { onTestFinished } from "vitest";
import { sendNotices } from "@/lib/domain/notices/send-notices";
import type { CompanyInput } from "./company";
import { startSmtpServer } from "./smtp-server";
import { createWorld } from "./world";

export const OFFICE_HOURS = Object.fromEntries(
  ["mon", "tue", "wed", "thu", "fri"].map((day) => [day, ["09:00-17:00"]]),
);

/** The test company with a mail server. */
export async function createNoticeWorld(company: Partial<CompanyInput> = {}) {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const world = await createWorld({ company, smtpUrl: smtp.url });
  return {
    ...world,
    smtp,
    moveTo: (time: string) => world.clock.advance(Date.parse(time) - world.clock.now().getTime()),
    /** Lets time pass, has the worker do one round, and answers with who was mailed what. */
    async round(milliseconds = 0) {
      world.clock.advance(milliseconds);
      const before = smtp.received.length;
      await sendNotices(world.app);
      return smtp.received
        .slice(before)
        .map(
          ({ envelope, subject }) =>
            `${envelope.to[0]?.split("@")[0]}: ${subject?.replace("Countersign: ", "")}`,
        )
        .sort();
    },
  };
}
