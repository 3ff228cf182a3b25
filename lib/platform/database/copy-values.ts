import type { PoolClient } from "pg";
import { to as copyTo } from "pg-copy-streams";

const FILE_HEADER = 19;
/** A row starts with its number of columns and its value's length. */
const ROW_HEADER = 6;

/**
 * Streams the one column of a query, which must never be null, as batches of raw bytes. Binary COPY neither
 * escapes nor re-encodes, and the database waits for a slow reader. If the reader stops early, discard the client.
 */
export async function* copyValues(client: PoolClient, query: string): AsyncGenerator<Buffer[]> {
  const stream: AsyncIterable<Buffer> = client.query(copyTo(`COPY (${query}) TO STDOUT (FORMAT binary)`));
  let held: Buffer[] = [];
  let heldBytes = 0;
  let start = FILE_HEADER;
  let needed = start + ROW_HEADER;
  for await (const chunk of stream) {
    held.push(chunk);
    heldBytes += chunk.length;
    // A large value is joined once, when all of it has come.
    if (heldBytes < needed) continue;
    const bytes = Buffer.concat(held);
    const values: Buffer[] = [];
    for (needed = ROW_HEADER; start + needed <= bytes.length; needed = ROW_HEADER) {
      needed += bytes.readUInt32BE(start + 2);
      if (start + needed > bytes.length) break;
      values.push(bytes.subarray(start + ROW_HEADER, start + needed));
      start += needed;
    }
    held = [bytes.subarray(start)];
    heldBytes = bytes.length - start;
    start = 0;
    yield values;
  }
}
