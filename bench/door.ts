// The whole Door on a message it has not seen: reading the text, gathering the facts and running every rule.
// The facts come from memory, as in a busy writer, and the recipient has four earlier messages of the same size.
import { LIMITS } from "@/lib/contract/limits";
import { must } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import type { Actor } from "@/lib/domain/directory/caller";
import { readDoorFacts } from "@/lib/domain/door/door-facts";
import { Reading } from "@/lib/domain/door/reading";
import { runDoor } from "@/lib/domain/door/run-door";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { TRIAL } from "@/lib/domain/register/trial/replay-drafts";
import { tryRegister } from "@/lib/domain/register/trial/try-register";
import { email } from "@/test/company";
import labelled from "./detectors-set.json" with { type: "json" };
import { openBenchInstallation } from "./harness/bench-installation";
import { percentile, round } from "./harness/measure";

const KB = 1024;
const SIZES = [KB, 10 * KB, 100 * KB, LIMITS.textBytes];
const EARLIER = 4;
const SECONDS = 1.5;
const PEOPLE = 100;

const NOTES = labelled.messages.map(({ text }) => text);
const addressOf = (n: number): string => `reader${n}@reader.example`;

/** Ordinary notes, prices and dates among them, in an order that `seed` sets. */
function textOf(bytes: number, seed: number): string {
  let text = "";
  for (let n = seed + 1; text.length < bytes; n = (n * 48_271) % 2_147_483_647) {
    text += `${NOTES[n % NOTES.length]}\n\n`;
  }
  return Buffer.from(text)
    .subarray(0, bytes - 2)
    .toString();
}

async function timeDoor(app: Installation, agent: Actor, bytes: number, to: string): Promise<number[]> {
  for (let seed = 0; seed < EARLIER; seed++) {
    const payload = email({ to: [to], text: textOf(bytes, 1000 + seed * 7) });
    const { draft } = must(await perform(app, submitDraft, agent, { payload }));
    const row = { draftId: draft.id, revisionId: `${draft.id}.1`, party: to, at: new Date(), released: true };
    // As if it had been approved and sent. Nothing else here reads this person's traffic.
    await app.db.traffic.create({ data: { id: `${draft.id}.sent`, ...row } });
  }
  const texts = Array.from({ length: 20 }, (_, seed) => textOf(bytes, seed * 11));
  const from = { name: "desk", address: "desk@harbour.example" };
  const read = app.read();
  const times: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end || times.length < 10;) {
    const payload = { ...email({ to: [to], text: texts[times.length % texts.length] }), from };
    const start = performance.now();
    const reading = new Reading({ payload, payloadHash: "", evidence: [] });
    const facts = await readDoorFacts(read, {
      agentId: agent.id,
      payload,
      reading,
      context: { evidence: [] },
    });
    const { faults } = runDoor(facts, read.now);
    times.push(performance.now() - start);
    if (faults.length > 0 || facts.earlier.size !== EARLIER)
      throw new Error("The Door did not do all its work");
  }
  return times;
}

async function timeTrial(app: Installation, agent: Actor): Promise<string> {
  const payloads = Array.from({ length: TRIAL.drafts }, (_, n) =>
    email({ to: [addressOf(SIZES.length + (n % PEOPLE))], text: textOf(KB, n) }),
  );
  (await Promise.all(payloads.map((payload) => perform(app, submitDraft, agent, { payload })))).forEach(must);
  const { id } = (await app.read().one("Person", { kind: "owner" }))!;
  const start = performance.now();
  const edit = { settings: { dial: "everything" as const } };
  const { tried } = must(
    await perform(app, tryRegister, { type: "person", id, signedInAt: new Date() }, edit),
  );
  return `Trying a change on ${tried} drafts of 1 KB takes ${round(performance.now() - start)} ms.`;
}

export async function run(): Promise<void> {
  const people = Array.from({ length: SIZES.length + PEOPLE }, (_, n) => ({
    name: `Reader ${n}`,
    kind: "client" as const,
    identities: [addressOf(n)],
    hours: { mon: ["09:00-17:00"], tue: ["09:00-17:00"], wed: ["22:00-06:00"] },
    leave: [{ from: "2026-08-01", to: "2026-08-14" }],
  }));
  const bench = await openBenchInstallation({ people });
  try {
    const agent = (await authenticateAgent(bench.app, bench.keys.desk!))!;
    const rows = [];
    for (const [n, bytes] of SIZES.entries()) {
      const times = await timeDoor(bench.app, agent, bytes, addressOf(n));
      const median = percentile(times, 0.5);
      rows.push({
        KB: bytes / KB,
        "median ms": median,
        "p95 ms": percentile(times, 0.95),
        "ms per KB": round((median * KB) / bytes),
      });
    }
    console.table(rows);
    console.log(await timeTrial(bench.app, agent));
  } finally {
    await bench.close();
  }
}
