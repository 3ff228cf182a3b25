import { PrismaPg } from "@prisma/adapter-pg";
import type { Pool } from "pg";
import type { Settings } from "@/lib/platform/settings";
import { checkDatabase, createPool } from "./create-pool";
import { PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { type PrivateCluster, joinPrivateCluster } from "./private-cluster";

export type Db = PrismaClient;

export interface Database {
  db: Db;
  /** The connections behind `db`, for hand-written SQL and the queue. */
  pool: Pool;
  url: string;
  close(): Promise<void>;
}

/** Connects to DATABASE_URL, or else to the private cluster in the data folder, and migrates it. */
export async function openDatabase(settings: Pick<Settings, "dataDir" | "databaseUrl">): Promise<Database> {
  const server: PrivateCluster = settings.databaseUrl
    ? { url: settings.databaseUrl, leave: async () => {} }
    : await joinPrivateCluster(settings.dataDir);
  const pool = createPool(server.url);
  const db = new PrismaClient({ adapter: new PrismaPg(pool), errorFormat: "minimal" });

  let closing: Promise<void> | undefined;
  const closeAll = async (): Promise<void> => {
    await db.$disconnect();
    // Ending a pool does not wait for its connections, which would report the server's stop as a fault.
    pool.removeAllListeners("error").on("error", () => {});
    await pool.end();
    await server.leave();
  };
  const close = (): Promise<void> => (closing ??= closeAll());

  try {
    await checkDatabase(pool);
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, pool, url: server.url, close };
}
