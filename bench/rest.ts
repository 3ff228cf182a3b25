// The built server, as agents and people meet it.
import { startServer } from "@/test/command";
import { cycleRates } from "./cycles";
import { openBenchInstallation } from "./harness/bench-installation";
import { mcpCycle, restCycle } from "./harness/agent-cycles";
import { signedInApprover } from "./harness/approver";
import { measure, round } from "./harness/measure";
import { jsonPoster } from "./harness/post-json";
import { toolDraft } from "./harness/tool-draft";

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const [dbos] = await cycleRates(bench, "dbos", [32]);
  const server = await startServer(bench.env);
  const post = jsonPoster(server.url, bench.keys.desk);
  const submit = () => post("/api/v1/drafts", toolDraft("place_order"));
  // A process that has drawn a page pays for React's request context ever after, so one is drawn first.
  const owner = await signedInApprover("odile@harbour.example", server.url, bench.env);
  await owner.open("/inbox");

  async function warmed(clients: number, seconds: number, work: () => Promise<unknown>) {
    await measure(32, seconds * 0.7, work);
    return measure(clients, seconds, work);
  }
  const rest = await warmed(32, 15, () => restCycle(post));
  const loneRest = await measure(1, 4, () => restCycle(post));
  const lone = await measure(1, 4, () => post("/api/v1/drafts", toolDraft("find_order")));
  const mcp = await warmed(32, 8, () => mcpCycle(post));
  const loneMcp = await measure(1, 4, () => mcpCycle(post));
  const waiting = await Promise.all(Array.from({ length: 500 }, submit));
  const approving = await owner.timeApprovals(waiting);
  await server.stop();
  await bench.close();
  console.table({
    "REST: submit, claim and report, 32 clients": rest,
    "REST: the same, one client": loneRest,
    "REST: a lone submit": lone,
    "MCP: submit, claim and report, 32 clients": mcp,
    "MCP: the same, one client": loneMcp,
    "the approve server action": approving,
  });
  console.log(`DBOS made ${dbos} cycles a second. REST made ${round(rest.perSecond / dbos!)} times that.`);
}
