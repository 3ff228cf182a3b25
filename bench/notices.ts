// What a round of notices costs with nothing waiting, and with 10,000 drafts waiting.
import { must } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import { BETWEEN_NOTICES, GATHER_FOR, sendNotices } from "@/lib/domain/notices/send-notices";
import { perform } from "@/lib/domain/record/perform";
import { email, payment, tool } from "@/test/company";
import { startSmtpServer } from "@/test/smtp-server";
import { openBenchInstallation } from "./harness/bench-installation";
import { percentile } from "./harness/measure";

const WAITING = 10_000;
const AT_ONCE = 100;
const ROUNDS = 9;

export async function run(): Promise<void> {
  const [bench, smtp] = await Promise.all([openBenchInstallation(), startSmtpServer()]);
  const app = {
    ...bench.app,
    settings: { ...bench.app.settings, smtpUrl: smtp.url },
    clock: { now: () => new Date(Date.now() + ahead) },
  };
  let ahead = 0;

  async function report(label: string, rounds: number): Promise<void> {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const start = performance.now();
      await sendNotices(app);
      times.push(performance.now() - start);
    }
    console.log(
      `${label}: ${percentile(times, 0.5).toFixed(1)} ms a round; ${smtp.received.length} e-mails so far`,
    );
  }

  try {
    await report("Nothing waits", ROUNDS);
    const agent = (await authenticateAgent(app, bench.keys.desk!))!;
    for (let first = 0; first < WAITING; first += AT_ONCE) {
      const payloads = Array.from({ length: AT_ONCE }, (_, i) => first + i).map((n) => {
        if (n % 10 < 6) return email({ to: [`reader${n}@reader.example`] });
        const to = { payee: `Mill ${n % 1000}`, account: `A${n % 1000}` };
        return n % 10 < 8
          ? payment({ ...to, amount: `${100 + (n % 900)}`, reference: `R${n}` })
          : tool("publish_notice", { n });
      });
      (await Promise.all(payloads.map((payload) => perform(app, submitDraft, agent, { payload })))).forEach(
        must,
      );
    }
    ahead = GATHER_FOR;
    await report("10,000 wait, and are news", 1);
    ahead += BETWEEN_NOTICES;
    await report("10,000 wait, and everyone has been told", ROUNDS);
  } finally {
    await Promise.all([bench.close(), smtp.close()]);
  }
}
