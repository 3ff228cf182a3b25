// The built server's memory through a long mixed load, then a director beside an agent that floods it. Linux only.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type Running, startServer } from "@/test/command";
import { email, tool } from "@/test/company";
import { mcpCycle, restCycle } from "./harness/agent-cycles";
import { type Approver, signedInApprover } from "./harness/approver";
import { type BenchInstallation, openBenchInstallation } from "./harness/bench-installation";
import { measure, percentile } from "./harness/measure";
import { type Answer, jsonPoster, type Post, Refused } from "./harness/post-json";
import { toolDraft } from "./harness/tool-draft";

const SECONDS = Number(process.env.BENCH_SECONDS || 600);
const FLOOD = { connections: 2000, seconds: 15 };
const PAGES = ["/inbox", "/record", "/record/overview", "/register", "/directory"];

let letters = 0;

function memoryOf({ process: { pid } }: Running, field: "VmRSS" | "VmHWM"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) / 1024);
}

function submitLetter(post: Post): Promise<Answer> {
  return post("/api/v1/drafts", { payload: email({ to: [`reader${letters++}@reader.example`] }) });
}

async function mixedLoad(server: Running, post: Post, person: Approver): Promise<void> {
  const large = { payload: tool("find_order", { note: "A long line of an order. ".repeat(8000) }) };
  let turn = 0;
  async function decide(): Promise<void> {
    const draft = await submitLetter(post);
    await person.open(PAGES[turn++ % PAGES.length]!);
    await person.open(`/inbox/${draft.id}`);
    await person.approve(draft);
  }
  const watch = setInterval(() => console.log(`${memoryOf(server, "VmRSS")} MB`), SECONDS * 100);
  const [rest, mcp, big, decided] = await Promise.all([
    measure(28, SECONDS, () => restCycle(post)),
    measure(4, SECONDS, () => mcpCycle(post)),
    measure(1, SECONDS, () => Promise.all([post("/api/v1/drafts", large), sleep(500)])),
    measure(1, SECONDS, decide),
  ]);
  clearInterval(watch);
  console.table({
    "REST cycles, 28 clients": rest,
    "MCP cycles, 4 clients": mcp,
    "drafts of 200 KB": big,
    "an e-mail, two pages and an approval": decided,
  });
  console.log(`Through ${SECONDS} s the server held at most ${memoryOf(server, "VmHWM")} MB.`);
}

async function flood({ app }: BenchInstallation, post: Post, director: Approver): Promise<void> {
  const waiting = await Promise.all(Array.from({ length: 20 }, () => submitLetter(post)));
  const before = await app.db.draft.count();
  const times: Record<number, number[]> = {};
  async function submit(): Promise<void> {
    const start = performance.now();
    const status = await post("/api/v1/drafts", toolDraft("find_order")).then(
      () => 201,
      (error: unknown) => (error instanceof Refused ? error.status : Promise.reject(error)),
    );
    (times[status] ??= []).push(performance.now() - start);
  }
  const flooding = measure(FLOOD.connections, FLOOD.seconds, submit);
  await sleep(3000);
  const approving = await director.timeApprovals(waiting);
  await flooding;
  const answers = Object.entries(times).map(([status, all]) => [
    `the agent is answered ${status}`,
    { count: all.length, median: percentile(all, 0.5), p95: percentile(all, 0.95) },
  ]);
  console.table({ ...Object.fromEntries(answers), "a director approves": { count: 20, ...approving } });
  const stored = (await app.db.draft.count()) - before;
  if (stored !== times[201]?.length)
    throw new Error(`${times[201]?.length} were accepted, and ${stored} stored`);
  console.log(
    `Beside ${FLOOD.connections} connections of one agent, every accepted draft was stored, and no other.`,
  );
}

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const server = await startServer(bench.env);
  try {
    const post = jsonPoster(server.url, bench.keys.desk);
    const signIn = (name: string) => signedInApprover(`${name}@harbour.example`, server.url, bench.env);
    await mixedLoad(server, post, await signIn("odile"));
    await flood(bench, post, await signIn("carl"));
    console.log(`With the flood, it held at most ${memoryOf(server, "VmHWM")} MB.`);
  } finally {
    await server.stop();
    await bench.close();
  }
}
