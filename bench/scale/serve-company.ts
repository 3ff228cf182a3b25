import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import type { Actor } from "@/lib/domain/directory/caller";
import { startServer } from "@/test/command";
import {
  type BenchInstallation,
  openBenchInstallation,
  openKeptInstallation,
} from "../harness/bench-installation";
import { signInCookie } from "../harness/sign-in-cookie";
import { growHistory, READERS } from "./history";
import { addPresent } from "./present";

export const VIEWERS = {
  owner: "odile@harbour.example",
  director: "carl@harbour.example",
  auditor: "aiko@audit.example",
};

export type ServedCompany = BenchInstallation & {
  url: string;
  agent: Actor;
  signIn(viewer: keyof typeof VIEWERS): Promise<string>;
};

/**
 * The built server on a company with a history of `size` drafts, 10,000 people and 10,000 drafts waiting. A million
 * take most of an hour to make, so BENCH_DATA may name a folder in which each size is kept for the next run.
 */
export async function serveCompany(size: number): Promise<ServedCompany> {
  const [kept, company] = [process.env.BENCH_DATA, { people: READERS }];
  const bench = await (kept
    ? openKeptInstallation(join(kept, String(size)), company)
    : openBenchInstallation(company));
  try {
    const { app, env, keys } = bench;
    const agent = (await authenticateAgent(app, keys.desk!))!;
    await growHistory(app, agent, size);
    await addPresent(app, agent);
    const server = await startServer(env);
    // Changing the Directory has queued a check of every draft that waits.
    while (
      (await app.pool.query("SELECT FROM graphile_worker.jobs WHERE task_identifier = 'reassess'")).rowCount
    )
      await sleep(200);
    return {
      ...bench,
      url: server.url,
      agent,
      signIn: (viewer) => signInCookie(VIEWERS[viewer], { ...env, APP_URL: server.url }),
      async close() {
        await server.stop();
        await bench.close();
      },
    };
  } catch (error) {
    await bench.close();
    throw error;
  }
}
