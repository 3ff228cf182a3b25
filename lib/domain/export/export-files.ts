// Everything that an installation holds, as a stream of files read from one snapshot of the database.
import { createHash, type Hash } from "node:crypto";
import type { PoolClient } from "pg";
import { EXPORT_FILES, MANIFEST_HEADER, type OnProgress } from "@/lib/contract/export-format";
import { copyValues } from "@/lib/platform/database/copy-values";
import { OperatorError } from "@/lib/platform/operator-error";
import { signNote } from "@/lib/proof/signed-note";
import type { Installation } from "../installation";
import { describeTables, rowSchema, selectRows } from "./describe-tables";
import { readCompanyFile } from "./read-company-file";
import { recordSchemas } from "./record-schemas";
import { writeReadme } from "./write-readme";

/** Read each file to its end before asking for the next. */
export type ExportFile = { path: string; content: AsyncIterable<Uint8Array> | Iterable<Uint8Array> };

const LINE_FEED = 0x0a;
const HEX_DIGEST = 64;

/** Hashed bytes go inside their line untouched, so that they can be hashed again. */
const sealedAfter = (start: string): string => `convert_to(${start} || ',"sealed":', 'UTF8') || bytes || '}'`;

const RECORD_QUERIES = {
  [EXPORT_FILES.leaves]: `SELECT leaf FROM "Entry" ORDER BY id`,
  [EXPORT_FILES.leafHashes]: `SELECT encode(substr(hashes, 1, 32), 'hex') FROM "Entry" ORDER BY id`,
  [EXPORT_FILES.details]: `SELECT ${sealedAfter(`'{"entry":' || "entryId" || ',"position":' || position`)}
    FROM "Detail" ORDER BY "entryId", position`,
  [EXPORT_FILES.payloads]: `SELECT ${sealedAfter(`'{"revision":' || to_json(id)`)} FROM "Revision" WHERE bytes <> ''`,
};

/** It reports what is stored and checks nothing, so that a damaged installation can be exported and examined. */
export async function* exportFiles(app: Installation, onProgress?: OnProgress): AsyncGenerator<ExportFile> {
  const client = await app.pool.connect();
  try {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL jit = off");
    const sums = [MANIFEST_HEADER];
    for await (const { path, content } of listedFiles(app, client, onProgress)) {
      const hash = createHash("sha256");
      yield { path, content: hashing(content, hash) };
      sums.push(`${hash.digest("hex")}  ${path}`);
    }
    yield* attachments(client, onProgress);
    // Last, so that an export which was cut short is known by its absence.
    yield textFile(EXPORT_FILES.manifest, signNote(`${sums.join("\n")}\n`, app.signer));
  } finally {
    // Closing the connection ends the transaction, also in the middle of a file.
    client.release(true);
  }
}

async function* listedFiles(
  app: Installation,
  client: PoolClient,
  onProgress?: OnProgress,
): AsyncGenerator<ExportFile> {
  const { rows } = await client.query<{ size: number; checkpoint: string }>(
    `SELECT size, checkpoint FROM "Head", "Company"`,
  );
  if (!rows[0]) throw new OperatorError("This installation is not set up, so there is nothing to export.");
  const { size, checkpoint } = rows[0];
  const tables = await describeTables(client);

  yield textFile("README.md", writeReadme(tables, size, app.clock.now()));
  yield textFile(EXPORT_FILES.checkpoint, checkpoint);
  yield textFile(EXPORT_FILES.verifierKey, `${app.signer.verifierKey}\n`);
  yield jsonFile("company.json", await readCompanyFile(client));
  for (const [name, schema] of Object.entries(recordSchemas()))
    yield jsonFile(`schemas/${name}.json`, schema);
  for (const table of tables) yield jsonFile(`schemas/${table.file.slice(0, -1)}`, rowSchema(table));

  const queries = tables.map((table) => [table.file, selectRows(table)] as const);
  for (const [path, query] of [...Object.entries(RECORD_QUERIES), ...queries]) {
    const total = path === EXPORT_FILES.leaves ? size : undefined;
    yield { path, content: lines(client, query, (done) => onProgress?.(path, done, total)) };
  }
}

async function* lines(
  client: PoolClient,
  query: string,
  told: (done: number) => void,
): AsyncGenerator<Buffer> {
  let done = 0;
  for await (const values of copyValues(client, query)) {
    const chunk = Buffer.allocUnsafe(values.reduce((sum, value) => sum + value.length + 1, 0));
    let end = 0;
    for (const value of values) {
      chunk.set(value, end);
      end += value.length;
      chunk[end++] = LINE_FEED;
    }
    told((done += values.length));
    yield chunk;
  }
}

async function* attachments(client: PoolClient, onProgress?: OnProgress): AsyncGenerator<ExportFile> {
  // An id becomes a file's name, so only a true digest will do.
  const query = `SELECT convert_to(id, 'UTF8') || content FROM "Attachment" WHERE id ~ '^[0-9a-f]{${HEX_DIGEST}}$'`;
  let done = 0;
  for await (const values of copyValues(client, query)) {
    for (const value of values) {
      const path = `${EXPORT_FILES.attachments}/${value.toString("latin1", 0, HEX_DIGEST)}`;
      yield { path, content: [value.subarray(HEX_DIGEST)] };
      onProgress?.(EXPORT_FILES.attachments, ++done);
    }
  }
}

async function* hashing(content: ExportFile["content"], hash: Hash): AsyncGenerator<Uint8Array> {
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
}

function textFile(path: string, text: string): ExportFile {
  return { path, content: [Buffer.from(text)] };
}

function jsonFile(path: string, value: object): ExportFile {
  return textFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
