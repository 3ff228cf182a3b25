import type { Pool } from "pg";
import { createPool } from "@/lib/platform/database/create-pool";

const SESSION = [
  // Its statements are planned once, perhaps while the tables are empty, and each has an index to use.
  "enable_seqscan = off",
  "plan_cache_mode = force_generic_plan",
  "jit = off",
  // A process that freezes while it holds the head must not stop the others for ever.
  "idle_in_transaction_session_timeout = '2min'",
];

/** The writer and the feed have connections of their own, so that slow pages cannot hold up a commit. */
export function createWriterPool(url: string): Pool {
  return createPool(url, { size: 5, session: SESSION });
}
