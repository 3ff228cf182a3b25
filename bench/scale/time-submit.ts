import { startServer } from "@/test/command";
import { openBenchInstallation } from "../harness/bench-installation";
import { jsonPoster } from "../harness/post-json";
import { toolDraft } from "../harness/tool-draft";
import type { ServedCompany } from "./serve-company";

const TURNS = 10;
const WARM_UP_TURNS = 4;
const EACH_TURN = 100;

/** A lone submit over REST, here and on an empty installation. They take turns, so both meet the same machine. */
export async function timeSubmit(company: ServedCompany): Promise<{ here: number[]; empty: number[] }> {
  const bare = await openBenchInstallation();
  const server = await startServer(bare.env);
  try {
    const here = { post: jsonPoster(company.url, company.keys.desk), times: [] as number[] };
    const empty = { post: jsonPoster(server.url, bare.keys.desk), times: [] as number[] };
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { post, times } of [here, empty]) {
        for (let n = 0; n < EACH_TURN; n++) {
          const [draft, start] = [toolDraft("find_order"), performance.now()];
          await post("/api/v1/drafts", draft);
          if (turn >= WARM_UP_TURNS) times.push(performance.now() - start);
        }
      }
    }
    return { here: here.times, empty: empty.times };
  } finally {
    await server.stop();
    await bare.close();
  }
}
