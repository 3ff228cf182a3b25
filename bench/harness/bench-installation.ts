import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must } from "@/lib/contract/outcome";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { setUpCompany } from "@/lib/domain/directory/set-up-company";
import { type Installation, openInstallation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { readSettings } from "@/lib/platform/settings";
import { type CompanyInput, testCompany } from "@/test/company";

export type BenchInstallation = {
  app: Installation;
  /** The settings for another process on the same installation. */
  env: { COUNTERSIGN_DATA: string; DATABASE_URL: string };
  keys: Record<string, string>;
  close(): Promise<void>;
};

const MOST = 1_000_000;
const NO_LIMITS = {
  undoSeconds: 0,
  draftsPerAgentPerMinute: MOST,
  waitingPerAgent: MOST,
  messagesPerAgentPerHour: MOST,
  messagesPerPersonPerHour: MOST,
};

/** The test company with its limits raised, by default on a new private cluster with the product's own settings: fsync is on. */
export async function openBenchInstallation(
  company: Partial<CompanyInput> = {},
  databaseUrl?: string,
): Promise<BenchInstallation> {
  const dataDir = await mkdtemp(join(tmpdir(), "countersign-bench-"));
  const bench = await openKeptInstallation(dataDir, company, databaseUrl);
  return {
    ...bench,
    async close() {
      await bench.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** The same in a folder that stays. It is set up the first time, and its agents' keys are kept there. */
export async function openKeptInstallation(
  dataDir: string,
  company: Partial<CompanyInput>,
  databaseUrl?: string,
): Promise<BenchInstallation> {
  const app = await openInstallation(readSettings({ COUNTERSIGN_DATA: dataDir, DATABASE_URL: databaseUrl }));
  const keysFile = join(dataDir, "bench-keys.json");
  if (!existsSync(keysFile)) {
    const file = testCompany({ ...company, register: { ...NO_LIMITS, ...company.register } });
    const { keys } = must(await perform(app, setUpCompany, OPERATOR, file));
    await writeFile(keysFile, JSON.stringify(keys), { mode: 0o600 });
  }
  return {
    app,
    env: { COUNTERSIGN_DATA: dataDir, DATABASE_URL: app.pool.options.connectionString! },
    keys: JSON.parse(await readFile(keysFile, "utf8")) as Record<string, string>,
    close: () => app.close(),
  };
}
