// The built server, as an agent meets it: submit, claim and report an action that needs no person.
import { startServer } from "@/test/command";
import { cycleRates } from "./cycles";
import { openBenchInstallation } from "./harness/bench-installation";
import { measure, round } from "./harness/measure";
import { jsonPoster } from "./harness/post-json";
import { toolDraft } from "./harness/tool-draft";

export async function run(): Promise<void> {
  const bench = await openBenchInstallation();
  const [dbos] = await cycleRates(bench, "dbos");
  const server = await startServer(bench.env);
  const post = jsonPoster(server.url, bench.keys.desk);
  async function cycle(): Promise<void> {
    const { id, payloadHash } = await post("/api/v1/drafts", toolDraft("find_order"));
    await post(`/api/v1/drafts/${id}/claim`, { payloadHash });
    await post(`/api/v1/drafts/${id}/report`, { outcome: "done" });
  }
  await measure(32, 10, cycle);
  const cycles = await measure(32, 15, cycle);
  const lone = await measure(1, 5, () => post("/api/v1/drafts", toolDraft("place_order")));
  await server.stop();
  await bench.close();
  console.table({ "submit, claim and report, 32 clients": cycles, "a lone submit": lone });
  console.log(`DBOS made ${dbos} cycles a second, so that is ${round(cycles.perSecond / dbos!)} times DBOS.`);
}
