// The built server, as agents and people meet it.
import { startServer } from "@/test/command";
import { startRival } from "./cycles";
import { openBenchInstallation } from "./harness/bench-installation";
import { mcpCycle, restCycle } from "./harness/agent-cycles";
import { signedInApprover } from "./harness/approver";
import { measure, round } from "./harness/measure";
import { jsonPoster } from "./harness/post-json";
import { race } from "./harness/race";
import { toolDraft } from "./harness/tool-draft";

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const peer = await startRival(bench, "dbos");
  const server = await startServer(bench.env);
  const post = jsonPoster(server.url, bench.keys.desk);
  const submit = () => post("/api/v1/drafts", toolDraft("place_order"));
  // A process that has drawn a page pays for React's request context ever after, so one is drawn first.
  const owner = await signedInApprover("odile@harbour.example", server.url, bench.env);
  await owner.open("/inbox");

  const ours = { server: server.process, cycle: () => restCycle(post) };
  const [[rest, dbos] = []] = await race([ours, peer], [32]);
  await peer.stop();
  // Or it would be vacuumed during what follows.
  await bench.app.pool.query("DROP DATABASE dbos WITH (FORCE)");
  const loneRest = await measure(1, 4, () => restCycle(post));
  const lone = await measure(1, 4, () => post("/api/v1/drafts", toolDraft("find_order")));
  await measure(32, 6, () => mcpCycle(post));
  const mcp = await measure(32, 8, () => mcpCycle(post));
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
  const times = round(rest!.perSecond / dbos!.perSecond);
  console.log(`DBOS made ${dbos!.perSecond} cycles a second. REST made ${times} times that.`);
}
