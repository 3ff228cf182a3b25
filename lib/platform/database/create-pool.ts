import { Client, Pool } from "pg";
import { errorCode } from "@/lib/platform/data-folder";
import { log } from "@/lib/platform/log";
import { OperatorError } from "@/lib/platform/operator-error";
import { OLDEST_MAJOR } from "./find-postgres";

const POOL_SIZE = 20;
const CONNECT_TIMEOUT_MS = 10_000;
/** Longer than it takes to read a page, since the next would otherwise wait for a dozen new connections. */
const IDLE_MS = 180_000;

/** Each of `session` is a setting in the form that SET takes. */
type PoolOptions = { size?: number; session?: string[] };

/** A pool whose sessions are in UTC, and which outlives the loss of any connection. */
export function createPool(url: string, { size = POOL_SIZE, session = [] }: PoolOptions = {}): Pool {
  const setUp = ["TIME ZONE 'UTC'", ...session].map((setting) => `SET ${setting}`).join("; ");
  const pool = new Pool({
    connectionString: url,
    max: size,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
    fallback_application_name: "countersign",
    // oxlint-disable-next-line typescript/no-misused-promises -- pg awaits this hook, though its types say not
    onConnect: (client) => client.query(setUp),
  });
  pool.on("error", (err) => log.warn({ err }, "An idle database connection was lost"));
  // A client that is checked out reports to its query's caller, but with no listener would also end the process.
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** Fails with one line, and no password, if the database cannot be reached or will not do. */
export async function checkDatabase(pool: Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      `SELECT current_setting('server_version_num')::int / 10000 AS major,
              current_setting('server_encoding') AS encoding`,
    )
    .catch((cause: unknown) => {
      const { host, port } = new Client(pool.options);
      const reason = (cause instanceof Error && cause.message) || errorCode(cause);
      throw new OperatorError(
        `Cannot connect to the database at ${host}:${port} (${reason}). Check DATABASE_URL.`,
        {
          cause,
        },
      );
    });
  const { major, encoding } = rows[0]!;
  if (major < OLDEST_MAJOR) {
    throw new OperatorError(
      `DATABASE_URL names PostgreSQL ${major}; Countersign needs ${OLDEST_MAJOR} or later.`,
    );
  }
  if (encoding !== "UTF8") {
    throw new OperatorError(`DATABASE_URL names a database in ${encoding}; Countersign needs one in UTF8.`);
  }
}
