import { rm } from "node:fs/promises";
import { join } from "node:path";
import { verifyExport } from "@/lib/client/verifier/verify-export";
import { settleLapsed } from "@/lib/domain/budgets/settle-spend";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import { exportToFolder } from "@/lib/domain/export/export-to-folder";
import { welcomeGuest } from "./erasure-moves";
import { moveConnector } from "./owner-moves";
import { readExport } from "./read-export";
import { DAY } from "./rulebook";
import { CONNECTORS } from "./simulated-company";
import { openStage, type Stage } from "./stage";
import { holds } from "./story";
import { chooseStep, takeStep } from "./take-step";

const FIRST_EXPORT = 300;

export type Simulated = { fingerprint: string; counts: Record<string, number> };

/** One company's life on a database of its own. The same seed takes the same steps, however many are asked for. */
export async function simulate(seed: number, steps: number): Promise<Simulated> {
  const stage = await openStage(seed);
  let doing = "setting up";
  try {
    for (const name of CONNECTORS) await moveConnector(stage, name);
    await welcomeGuest(stage);
    await stage.check();
    for (let n = 1, nextExport = FIRST_EXPORT; n <= steps; n++) {
      const step = chooseStep(stage);
      doing = `step ${n} (${step})`;
      stage.oracle.count(`step: ${step}`);
      await takeStep(stage, step);
      // An export costs as much as the run is long, so they grow rarer as it goes on.
      if (n < nextExport) continue;
      await leave(stage);
      nextExport *= 3;
    }
    doing = "the end";
    await finish(stage);
    return { fingerprint: stage.oracle.fingerprint, counts: stage.oracle.counts };
  } catch (cause) {
    const replay = `SIMULATION_SEED=${seed} SIMULATION_STEPS=${steps} npm run bench -- simulation`;
    throw new Error(`Seed ${seed}, ${doing}: ${String(cause)}\nTo replay: ${replay}`, { cause });
  } finally {
    await stage.close();
  }
}

/** Left to the clock, every draft comes to rest and every reservation is charged. */
async function finish(stage: Stage): Promise<void> {
  // A lease runs out, and then the time for further attempts.
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    stage.passTime(30 * DAY);
    await expireOverdue(stage.app);
    await settleLapsed(stage.app);
    await stage.check();
  }
  for (const { state } of stage.oracle.stories.values())
    holds(3, !["waiting", "returned", "cleared", "sending"].includes(state), `a draft is ${state} for ever`);
  stage.oracle.cashBook.noneIsOverdue(stage.now());
  await leave(stage);
}

/** The company exports all that it has, whatever is under way. */
async function leave(stage: Stage): Promise<void> {
  const folder = join(stage.dataDir, "export");
  await exportToFolder(stage.app, folder);
  readExport(folder, stage.oracle, stage.record());
  const verified = verifyExport(folder, {});
  holds(11, verified.ok, `the export does not verify: ${verified.ok || verified.fault}`);
  stage.oracle.count("exports");
  await rm(folder, { recursive: true });
}
