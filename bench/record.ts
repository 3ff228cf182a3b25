// The Record's pages on a large Record. RECORD_ENTRIES sets its size.
import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import { type Caller, identify } from "@/lib/domain/directory/caller";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import type { Installation } from "@/lib/domain/installation";
import type { RecordFilter } from "@/lib/domain/ledger/filter";
import { listEntries } from "@/lib/domain/ledger/list-entries";
import { readOverview } from "@/lib/domain/ledger/read-overview";
import { readTrace } from "@/lib/domain/ledger/read-trace";
import { BLOCK } from "@/lib/domain/ledger/search/bitmap";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { email, payment } from "@/test/company";
import { indexAll } from "@/test/ledger";
import { openBenchInstallation } from "./harness/bench-installation";
import { measure, round } from "./harness/measure";

const BLOCKS = Math.ceil(Number(process.env.RECORD_ENTRIES ?? 4_000_000) / BLOCK);
const FILTERS: [string, RecordFilter][] = [
  ["no filter", {}],
  ["a common word", { q: "proofs" }],
  ["a word in only the oldest block", { q: "quokka" }],
  ["a word that is nowhere", { q: "zebra" }],
  ["two common words that never meet", { q: "proofs paper" }],
  ["common filters that never meet", { recipient: "clara", scope: "spend", type: "draft.", person: "odile" }],
  ["a rare rule", { rule: "suppression" }],
];

export async function run(): Promise<void> {
  const bench = await openBenchInstallation({ register: { duplicateWindowHours: 0 } });
  const { app } = bench;
  try {
    const draftId = await writeSome(app, bench.keys.desk!);
    const real = await app.db.entry.count();
    const began = performance.now();
    await indexAll(app);
    console.log(`indexing: ${round(real / ((performance.now() - began) / 1000))} entries a second`);
    const [owner, director] = [await signIn(app, "odile"), await signIn(app, "carl")];
    await time("a draft's trace, before the Record is enlarged", () => readTrace(app, owner, draftId));

    await enlarge(app, real);
    console.log(
      `An index of ${BLOCKS * BLOCK} entries; of the entries themselves, only those that pages reach:`,
    );
    for (const [name, filter] of FILTERS)
      await time(name, async () => must(await listEntries(app, owner, filter)));
    await time("a director's page", async () => must(await listEntries(app, director, {})));
    await time("the overview", () => readOverview(app, 90));
  } finally {
    await bench.close();
  }
}

async function time(name: string, work: () => Promise<unknown>): Promise<void> {
  await work();
  const { median, p95 } = await measure(1, 1, work);
  console.log(`${name}: median ${median} ms, p95 ${p95} ms`);
}

async function signIn(app: Installation, name: string): Promise<Caller<Role>> {
  const { personId: id } = await app.db.identity.findUniqueOrThrow({
    where: { id: `${name}@harbour.example` },
  });
  return (await identify(app.read(), { type: "person", id, signedInAt: app.clock.now() })) as Caller<Role>;
}

async function writeSome(app: Installation, key: string): Promise<string> {
  const agent = (await authenticateAgent(app, key))!;
  const { id } = await signIn(app, "odile");
  await perform(app, submitDraft, agent, {
    payload: email({ to: ["gone@reader.example"], text: "A quokka." }),
  });
  let last = "";
  for (let turn = 0; turn < 25; turn += 1) {
    const payloads = Array.from({ length: 40 }, (_, i) =>
      i % 4 ? payment({ reference: `INV-${turn}x${i}` }) : email(),
    );
    await Promise.all(
      payloads.map(async (payload) => {
        const {
          id: draftId,
          revision,
          payloadHash,
        } = must(await perform(app, submitDraft, agent, { payload })).draft;
        await perform(
          app,
          approveDraft,
          { type: "person", id, signedInAt: app.clock.now() },
          { draftId, revision, payloadHash },
        );
        last = draftId;
      }),
    );
  }
  return last;
}

/** Repeats the first block's postings in every block, its entries in the newest blocks, and its counts on every day. */
async function enlarge(app: Installation, real: number): Promise<void> {
  const size = (BLOCKS - 1) * BLOCK + real;
  await app.pool.query(`
    INSERT INTO "Posting" SELECT b, term, entries FROM generate_series(1, ${BLOCKS - 1}) b, "Posting"
      WHERE term !~ 'quokka|suppression' ORDER BY b, term;
    CREATE TEMP TABLE shifts AS SELECT b * ${BLOCK} AS shift FROM generate_series(${Math.max(1, BLOCKS - 50)}, ${BLOCKS - 1}) b;
    INSERT INTO "Entry" SELECT id + shift, at, type, "actorId", "draftId", "personId", leaf, hashes FROM shifts, "Entry";
    INSERT INTO "Detail" SELECT "entryId" + shift, position, subject, bytes FROM shifts, "Detail";
    INSERT INTO "Tally" SELECT mark, (day::date - d)::text, count, first FROM generate_series(1, 1000) d, "Tally"
      ON CONFLICT DO NOTHING;
    UPDATE "Head" SET size = ${size};
    UPDATE "IndexCursor" SET size = ${size};
    ANALYZE`);
}
