import { mkdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { migrationsFolder } from "@/lib/platform/database/migrate";
import { startScratchCluster } from "@/test/database-cluster";
import { diffSchema, readSchema } from "./diff-schema";

const name = process.argv[2] ?? "";
if (!/^[a-z][\w-]*$/.test(name)) {
  console.error("Name the migration: npm run migration -- add_budgets");
  process.exit(1);
}

const cluster = await startScratchCluster();
try {
  const sql = await diffSchema(cluster.templateUrl, await readSchema());
  const folder = join(
    migrationsFolder(),
    `${new Date().toISOString().replaceAll(/\D/g, "").slice(0, 14)}_${name}`,
  );
  await mkdir(folder);
  await writeFile(join(folder, "migration.sql"), sql);
  const file = relative(".", join(folder, "migration.sql"));
  console.log(
    sql ? `Wrote ${file}. Add any CHECKs and triggers.` : `The schema has not changed: ${file} is empty.`,
  );
} finally {
  await cluster.stop();
}
