// The same cycle on DBOS Transact: a workflow that waits for a message, then runs one step.
import { DBOS, type WorkflowHandle } from "@dbos-inc/dbos-sdk";
import { serveBare } from "./bare-http";

const WAIT_SECONDS = 600;

const gate = DBOS.registerWorkflow(
  async (payload: unknown): Promise<boolean> => {
    const decision = await DBOS.recv<string>("decision", WAIT_SECONDS);
    return DBOS.runStep(() => Promise.resolve(decision === "approved" && payload !== undefined), {
      name: "act",
    });
  },
  { name: "gate" },
);
DBOS.setConfig({
  name: "bench",
  systemDatabaseUrl: process.env.DATABASE_URL,
  systemDatabasePoolSize: 20,
  logLevel: "error",
});
await DBOS.launch();

// Keeping the handle lets it await the result directly. A handle fetched by id would poll for it.
const running = new Map<string, WorkflowHandle<boolean>>();

serveBare({
  async "/submit"({ payload }) {
    const handle = await DBOS.startWorkflow(gate)(payload);
    running.set(handle.workflowID, handle);
    return { id: handle.workflowID };
  },
  async "/approve"({ id }) {
    await DBOS.send(id, "approved", "decision");
    return { id };
  },
  async "/claim"({ id }) {
    const acted = await running.get(id)?.getResult();
    running.delete(id);
    if (!acted) throw new Error("The workflow did not act");
    return { id };
  },
});
