import { startScratchCluster } from "./database-cluster";

/** Gives one run of Vitest or Playwright its own PostgreSQL, and keeps it away from any real installation. */
export default async function setUp() {
  for (const name of ["DATABASE_URL", "SMTP_URL", "APP_URL", "COUNTERSIGN_DATA", "HOST", "PORT"]) {
    delete process.env[name];
  }
  const cluster = await startScratchCluster();
  process.env.TEST_CLUSTER_URL = cluster.url;
  return cluster.stop;
}
