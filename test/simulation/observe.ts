// The oracle's view of the database: plain SQL on a connection of its own, reading only what is new.
import { ok, strictEqual } from "node:assert";
import { createHash } from "node:crypto";
import { Client } from "pg";

export type Leaf = {
  index: number;
  time: string;
  type: string;
  actor: string;
  draft?: string;
  facts: {
    revision: number;
    payloadHash: string;
    state: string;
    rules: Record<string, string>;
    approval: string;
    approvals: string[];
    clears: boolean;
    expiresAt: string;
    confirmedBy?: string;
  };
};

export type WrittenDraft = { id: string; state: string; revision: number; stateReason: string };

type Seen = { leaves: string[]; written: WrittenDraft[]; last: number; checkpoint: string; owners: string[] };

/** The trigger shows every write to a draft, also one that the product tells nobody about. */
const WATCH = `
  CREATE SCHEMA oracle;
  CREATE UNLOGGED TABLE oracle.written (n serial PRIMARY KEY, id text, state text, revision int, "stateReason" text);
  CREATE FUNCTION oracle.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO oracle.written VALUES (DEFAULT, NEW.id, NEW.state, NEW.revision, NEW."stateReason");
    RETURN NULL;
  END $$;
  CREATE TRIGGER watched AFTER INSERT OR UPDATE ON "Draft" FOR EACH ROW EXECUTE FUNCTION oracle.note();
  SET enable_seqscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan`;

const LOOK = `SELECT
  ARRAY(SELECT convert_from(leaf, 'UTF8') FROM "Entry" WHERE id >= $1 ORDER BY id) AS leaves,
  to_json(ARRAY(SELECT w FROM oracle.written w WHERE n > $2 ORDER BY n)) AS written,
  (SELECT coalesce(max(n), 0) FROM oracle.written) AS last,
  (SELECT checkpoint FROM "Head" WHERE id = 1),
  ARRAY(SELECT id FROM "Person" WHERE kind = 'owner') AS owners`;

export function sha256(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

export async function startObserving(url: string) {
  const client = new Client(url);
  await client.connect();
  await client.query(WATCH);
  let [size, lastWritten] = [0, 0];
  /** The roots of the complete subtrees of an RFC 6962 tree, largest first. */
  const subtrees: Buffer[] = [];

  function append(text: string): Leaf {
    const leaf = JSON.parse(text) as Leaf;
    strictEqual(leaf.index, size, "Promise 10: the Record has a gap");
    let hash = sha256("\0", text);
    for (let rest = size++; rest % 2 === 1; rest >>= 1) hash = sha256("\x01", subtrees.pop()!, hash);
    subtrees.push(hash);
    return leaf;
  }

  return {
    close: () => client.end(),
    async look() {
      const seen = (await client.query<Seen>({ name: "look", text: LOOK }, [size, lastWritten])).rows[0]!;
      lastWritten = seen.last;
      const leaves = seen.leaves.map(append);
      const root = subtrees.reduceRight((right, left) => sha256("\x01", left, right)).toString("base64");
      ok(seen.checkpoint.includes(`\n${size}\n${root}\n`), "Promise 10: the head is not that of the entries");
      return { ...seen, leaves };
    },
  };
}
