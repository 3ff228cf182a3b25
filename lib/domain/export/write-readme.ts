import { inWords } from "@/lib/contract/text";
import type { DescribedTable } from "./describe-tables";
import { EXPORTED_TABLES } from "./exported-tables";

/** Explains an export to someone who has never seen Countersign. */
export function writeReadme(tables: readonly DescribedTable[], size: number, at: Date): string {
  const rows = tables.map(({ file, holds }) => `| \`${file}\` | ${holds} |`);
  const columns = tables
    .filter(({ omitted }) => omitted.length > 0)
    .map(({ file, omitted, because }) => `- From \`${file}\`: ${inWords(omitted)}, since ${because}.`);
  const leftOut = Object.entries(EXPORTED_TABLES).flatMap(([table, fate]) =>
    "leftOut" in fate ? `| ${table} | ${fate.leftOut} |` : [],
  );
  return `# A Countersign export

Countersign is an approval gate: AI agents hand it drafts, people approve them, and every step is an entry in
its Record. This is everything that one installation held at ${at.toISOString()}, when the Record had
${size} entries. It holds personal data.

Text is UTF-8. A \`.jsonl\` file has one JSON object a line, and \`schemas/\` has a JSON Schema for each.

## Checking it

    countersign verify FOLDER --checkpoint EARLIER_CHECKPOINT

This needs no server or database. Compare the key that it prints with one you already trust, or give it a
checkpoint that you kept: without either, it shows only that the export agrees with itself.

## The Record

| File | Holds |
| --- | --- |
| \`leaves.jsonl\` | Each entry's exact bytes, in order. Without its line feed, a line is a leaf of an RFC 6962 tree |
| \`checkpoint\` | The tree's size and root, signed with Ed25519 (c2sp.org/tlog-checkpoint) |
| \`verifier.key\` | The public key (c2sp.org/signed-note) |
| \`leaf-hashes.txt\` | The hash that was stored with each leaf, which shows where a damaged Record was changed |
| \`details.jsonl\` | The names, words and reasons of entries. The SHA-256 of the bytes of \`sealed\` is in the leaf |
| \`payloads.jsonl\` | What each revision of a draft says. The SHA-256 of the bytes of \`sealed\` is its \`payloadHash\` |
| \`attachments/\` | Each attachment, named by its SHA-256. A payload gives its name and type |
| \`manifest\` | The SHA-256 of every file but the attachments, as a note signed by the same key |

A leaf names people, agents and drafts by the \`id\` that they have in the files below. It names a scope as \`scp_\`
and the first 16 hex digits of the SHA-256 of its name.

## Everything else

| File | Holds |
| --- | --- |
| \`company.json\` | The Directory, agents and Register in force. \`countersign init\` sets up a new installation from it |
${rows.join("\n")}

## What is left out

- Every private key, password, agent key and webhook address.
- Erased content. An \`erasure.*\` entry names each payload and detail that went.
- The local outbox, which has copies of mail that was not delivered, and the queue of background jobs.
${columns.join("\n")}

| Table | Why |
| --- | --- |
${leftOut.join("\n")}
`;
}
