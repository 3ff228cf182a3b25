// Every screen, and a lone submit, as the history grows. BENCH_SIZES lists the numbers of drafts to stop at.
import { must } from "@/lib/contract/outcome";
import { authenticateAgent } from "@/lib/domain/directory/authenticate-agent";
import type { Actor } from "@/lib/domain/directory/caller";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import type { Installation } from "@/lib/domain/installation";
import { indexBatch } from "@/lib/domain/ledger/search/follow-record";
import { perform } from "@/lib/domain/record/perform";
import { startServer } from "@/test/command";
import { email, payment, tool } from "@/test/company";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";
import { measure } from "./harness/measure";
import { jsonPoster } from "./harness/post-json";
import { signInCookie } from "./harness/sign-in-cookie";

const PEOPLE = 10_000;
const AT_ONCE = 250;

/** Eight in ten are actions that are claimed and reported. The rest are e-mails and payments, and a few of those wait. */
async function addDraft(app: Installation, agent: Actor, n: number): Promise<void> {
  const payload =
    n % 10 < 8
      ? tool("find_order", { order: `A-${n}` })
      : n % 10 === 8
        ? email({ to: [`reader${n % PEOPLE}@reader.example`], subject: `Proofs ${n}` })
        : payment({ payee: `Mill ${n % 5000}`, account: `A${n % 5000}`, reference: `R${n}` });
  const { id: draftId, payloadHash, state } = must(await perform(app, submitDraft, agent, { payload })).draft;
  if (state === "cleared") {
    must(await perform(app, claimDraft, agent, { draftId, payloadHash }));
    must(await perform(app, reportDraft, agent, { draftId, outcome: "done" }));
  } else if (n % 1000 >= 10) {
    must(await perform(app, cancelDraft, agent, { draftId }));
  }
}

/** The 95th percentile of each whole page, in milliseconds. */
async function timeScreens({ app, env, keys }: BenchInstallation): Promise<Record<string, number>> {
  const { id } = await app.db.draft.findFirstOrThrow({ where: { state: "waiting", kind: "email" } });
  const paths = {
    odile: [
      "/inbox",
      "/inbox?q=proofs",
      `/inbox/${id}`,
      "/attention",
      "/budgets",
      "/connections",
      "/directory",
      "/directory?q=reader9999",
      "/directory/scopes",
      "/directory/agents",
      "/register",
      "/register/refused",
      "/record",
      "/record?q=proofs",
      "/record?q=a-9000",
      "/record/5000",
      `/record/drafts/${id}`,
      "/record/overview",
      "/record/exceptions",
      "/record/proof",
    ],
    carl: ["/inbox", "/record", "/attention"],
  };
  const server = await startServer(env);
  const figures: Record<string, number> = {};
  try {
    for (const [name, list] of Object.entries(paths)) {
      const cookie = await signInCookie(`${name}@harbour.example`, { ...env, APP_URL: server.url });
      for (const path of list) {
        async function load(): Promise<void> {
          const response = await fetch(server.url + path, { headers: { cookie }, redirect: "manual" });
          await response.text();
          if (!response.ok) throw new Error(`${path} answered ${response.status}`);
        }
        await measure(1, 0.4, load);
        figures[`${name === "odile" ? "owner" : "director"} ${path.replace(id, "ID")}`] = (
          await measure(1, 1, load)
        ).p95;
      }
    }
    const post = jsonPoster(server.url, keys.desk);
    const submit = (): Promise<unknown> => post("/api/v1/drafts", { payload: tool("find_order") });
    await measure(1, 2, submit);
    figures["a lone submit (median)"] = (await measure(1, 2, submit)).median;
  } finally {
    await server.stop();
  }
  return figures;
}

export async function run(): Promise<void> {
  const sizes = (process.env.BENCH_SIZES ?? "10000,100000,1000000").split(",").map(Number);
  const people = Array.from({ length: PEOPLE }, (_, n) => ({
    name: `Reader ${n}`,
    kind: "client" as const,
    identities: [`reader${n}@reader.example`],
  }));
  const bench = await openBenchInstallation({ people });
  const { app } = bench;
  const agent = (await authenticateAgent(app, bench.keys.desk!))!;
  const table: Record<string, Record<string, number>> = {};
  try {
    let made = 0;
    for (const size of sizes) {
      for (; made < size; made += AT_ONCE) {
        await Promise.all(Array.from({ length: AT_ONCE }, (_, i) => addDraft(app, agent, made + i)));
      }
      while (await indexBatch(app));
      await app.pool.query("VACUUM ANALYZE");
      for (const [what, figure] of Object.entries(await timeScreens(bench))) {
        table[what] = { ...table[what], [size.toLocaleString("en")]: figure };
      }
      console.table(table);
    }
  } finally {
    await bench.close();
  }
}
