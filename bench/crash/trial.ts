// The receivers of a run that breaks things on purpose, and the verdict on what reached them.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import type { Actor } from "@/lib/domain/directory/caller";
import { dispatchDue } from "@/lib/domain/dispatch/dispatch-draft";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import { openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { manualClock } from "@/lib/platform/clock";
import { readSettings } from "@/lib/platform/settings";
import { type Env, runCommand } from "@/test/command";
import { startSmtpServer } from "@/test/smtp-server";
import { startWebhookReceiver, type TestWebhookReceiver } from "@/test/webhook-receiver";
import type { BenchInstallation } from "../harness/bench-installation";
import { audit } from "./audit";
import type { startLoad } from "./load";

const MINUTES_TO_SETTLE = 70;

const delivered = z.object({
  data: z.object({ draft: z.string(), payload: z.object({ arguments: z.object({ mark: z.string() }) }) }),
});

/** Neither receiver de-duplicates, so a repeat would show. Only the bank can be asked. */
export const TRIAL_COMPANY = {
  actions: [
    { name: "restock", effect: "internal" as const, connector: "Bank" },
    { name: "refund", effect: "external" as const, connector: "Bank" },
    { name: "notify", effect: "internal" as const, connector: "Plain" },
  ],
  register: { duplicateWindowHours: 0 },
};

type Trial = {
  owner: Actor;
  env: Env;
  /** Resolves at the worst moment for a kill: a receiver has acted, and has not yet answered. False if none did. */
  nextAct(patience: number): Promise<boolean>;
  /** Sends the answers that were withheld, and returns the ids of their drafts. */
  answer(this: void): string[];
  /** Call it once the servers have stopped. Throws if any promise was broken. */
  judge(load: ReturnType<typeof startLoad>): Promise<void>;
};

export async function startTrial(bench: BenchInstallation): Promise<Trial> {
  const { app } = bench;
  const started = performance.now();
  const { id } = await app.db.person.findFirstOrThrow({ where: { kind: "owner" } });
  const owner: Actor = { type: "person", id, signedInAt: new Date() };
  let onAct = (_acted: boolean): void => {};
  const receipt = (n: number): object => (onAct(true), { reference: `REF-${n}` });
  const smtp = await startSmtpServer();
  const receivers: TestWebhookReceiver[] = [];
  for (const name of ["Bank", "Plain"]) {
    const receiver = await startWebhookReceiver({ deduplicates: false, receipt });
    const { url, secret } = receiver;
    must(
      await perform(app, saveWebhook, owner, {
        name,
        url,
        secret,
        allowPrivate: true,
        looksUp: name === "Bank",
      }),
    );
    receivers.push(receiver);
  }
  const env = { ...bench.env, SMTP_URL: smtp.url };

  async function judge(load: ReturnType<typeof startLoad>): Promise<void> {
    await settle(env);
    const acts = receivers.flatMap((one) =>
      one.acts.map(({ body }) => delivered.parse(body).data.payload.arguments.mark),
    );
    // Countersign's own notices and alarms use the same mail server.
    const agentMail = smtp.received.filter(({ envelope }) => envelope.from === "desk@harbour.example");
    const arrived = [...acts, ...agentMail.map(({ subject }) => subject ?? "")];
    await Promise.all([smtp, ...receivers].map((server) => server.close()));
    const faults = [
      ...load.faults,
      ...(await audit(app, load.acknowledged, arrived)),
      ...(await exportAndVerify(env)),
    ];

    const states = await app.db.draft.groupBy({ by: ["state"], _count: true });
    console.table({
      "drafts acknowledged": load.acknowledged.length,
      ...Object.fromEntries(states.map(({ state, _count }) => [`ended ${state}`, _count])),
      "attempts cut off by a kill": await app.db.attempt.count({ where: { outcome: "lapsed" } }),
      "of which a look-up found the act": await app.db.attempt.count({ where: { finding: "found" } }),
      seconds: Math.round((performance.now() - started) / 1000),
    });
    if (faults.length > 0) throw new Error(`${faults.length} faults:\n${faults.slice(0, 50).join("\n")}`);
    console.log("No acknowledged draft was lost, none left twice or uncleared, and the export verifies.");
  }

  let answer = (): string[] => [];
  function nextAct(patience: number): Promise<boolean> {
    const before = receivers.map(({ acts }) => acts.length);
    // An answer takes less time than a kill, so it is withheld.
    const until = new Promise<void>((resolve) => {
      answer = () => {
        answer = () => [];
        resolve();
        for (const receiver of receivers) receiver.setFault();
        const held = receivers.flatMap(({ acts }, i) => acts.slice(before[i]));
        return held.map(({ body }) => delivered.parse(body).data.draft);
      };
    });
    for (const receiver of receivers) receiver.setFault({ does: "hang", commits: true, until });
    return Promise.race([new Promise<boolean>((resolve) => (onAct = resolve)), sleep(patience, false)]);
  }
  return { owner, env, nextAct, answer: () => answer(), judge };
}

/** With the servers stopped nothing is in transit, so the last leases can run out by a faster clock. */
async function settle(env: Env): Promise<void> {
  const clock = manualClock(new Date());
  const app = await openInstallation(readSettings(env), clock);
  for (let minute = 0; minute < MINUTES_TO_SETTLE; minute++) {
    await expireOverdue(app);
    await dispatchDue(app);
    clock.advance(MINUTE);
  }
  await app.close();
}

async function exportAndVerify(env: BenchInstallation["env"]): Promise<string[]> {
  const folder = join(env.COUNTERSIGN_DATA, "export");
  for (const command of ["export", "verify"]) {
    const { code, stdout, stderr } = await runCommand([command, folder], env);
    if (code !== 0) return [`countersign ${command} failed: ${stderr}${stdout}`];
  }
  return [];
}
