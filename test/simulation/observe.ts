// The oracle's view of the database: plain SQL on a connection of its own, reading only what is new.
import { createHash } from "node:crypto";
import { Client } from "pg";
import { holds } from "./story";

export type Leaf = {
  index: number;
  time: string;
  type: string;
  actor: string;
  draft?: string;
  person?: string;
  details: { hash: string }[];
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
    spend: string;
    reserved: string;
    cost: string;
    basis: string;
    agent: string;
    message: string;
    /** Those whose details an erasure took. */
    entries?: number[];
  };
};

/** `stored` is the hash of the bytes that are kept of its current revision. */
export type WrittenDraft = {
  id: string;
  state: string;
  revision: number;
  stateReason: string;
  stored: string;
};

type Seen = {
  /** Each new leaf, with the hashes of the details that are stored for it. */
  entries: [leaf: string, details: string[]][];
  written: (WrittenDraft & { n: number })[];
  checkpoint: string;
  owners: string[];
};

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

const LOOK = `SELECT json_build_object(
  'entries', ARRAY(SELECT json_build_array(convert_from(leaf, 'UTF8'),
    ARRAY(SELECT encode(sha256(bytes), 'hex') FROM "Detail" WHERE "entryId" = e.id ORDER BY position))
    FROM "Entry" e WHERE id >= $1 ORDER BY id),
  'written', ARRAY(SELECT to_json(w) FROM (
    SELECT *, (SELECT encode(sha256(bytes), 'hex') FROM "Revision" r WHERE r.id = o.id || '.' || o.revision) AS stored
    FROM oracle.written o WHERE n > $2 ORDER BY n) w),
  'checkpoint', (SELECT checkpoint FROM "Head" WHERE id = 1),
  'owners', ARRAY(SELECT id FROM "Person" WHERE kind = 'owner')) AS seen`;

/** A row as text shows its bytes in hex. */
const SEARCH = (table: string): string => `SELECT '${table}' AS name WHERE EXISTS (
  SELECT FROM "${table}" t WHERE t::text LIKE ANY (ARRAY['%' || $1 || '%', '%' || $2 || '%']))`;

export function sha256(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

export async function startObserving(url: string) {
  const client = new Client(url);
  await client.connect();
  await client.query(WATCH);
  let [size, lastWritten, record, root] = [0, 0, "", sha256()];
  const look = { name: "look", text: LOOK };
  /** The roots of the complete subtrees of an RFC 6962 tree, largest first. */
  const subtrees: Buffer[] = [];

  function append(text: string): Leaf {
    const leaf = JSON.parse(text) as Leaf;
    holds(10, leaf.index === size, "the Record has a gap");
    record += `${text}\n`;
    let hash = sha256("\0", text);
    for (let rest = size++; rest % 2 === 1; rest >>= 1) hash = sha256("\x01", subtrees.pop()!, hash);
    subtrees.push(hash);
    return leaf;
  }

  return {
    close: () => client.end(),
    /** Every leaf so far, a line each. */
    record: () => record,

    async look() {
      const { rows } = await client.query<{ seen: Seen }>(look, [size, lastWritten]);
      const { entries, written, checkpoint, owners } = rows[0]!.seen;
      lastWritten = written.at(-1)?.n ?? lastWritten;
      const leaves = entries.map(([text]) => append(text));
      if (leaves.length > 0) root = subtrees.reduceRight((right, left) => sha256("\x01", left, right));
      const isSigned = checkpoint.includes(`\n${size}\n${root.toString("base64")}\n`);
      holds(10, isSigned, "the head is not that of the entries");
      const erased = leaves.flatMap(({ type, facts }) => (type.startsWith("erasure.") ? facts.entries! : []));
      for (const [i, { index, type, details }] of leaves.entries()) {
        const wanted = erased.includes(index) ? [] : details.map(({ hash }) => hash);
        holds(11, entries[i]![1].join() === wanted.join(), `the details of ${type} are not there to export`);
      }
      return { leaves, written, owners };
    },

    async tablesWith(this: void, text: string): Promise<string[]> {
      const all = await client.query<{ name: string }>(
        "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'",
      );
      const search = all.rows.map(({ name }) => SEARCH(name)).join(" UNION ALL ");
      const found = await client.query<{ name: string }>(search, [text, Buffer.from(text).toString("hex")]);
      return found.rows.map(({ name }) => name);
    },
  };
}
