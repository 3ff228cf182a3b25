import { Hono } from "hono";
import { failure } from "@/lib/contract/outcome";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { openRun } from "@/lib/domain/runs/open-run";
import { NO_SUCH_RUN, recordStep } from "@/lib/domain/runs/record-step";
import { readRun, type Run, viewRun } from "@/lib/domain/runs/run";
import type { AgentEnv } from "./agent-context";
import { answer, json, problem } from "./problem";
import { readInput } from "./read-body";

export function runRoutes(app: Installation): Hono<AgentEnv> {
  const routes = new Hono<AgentEnv>();
  const view = (run: Run): unknown => viewRun(app.settings.appUrl, run);

  routes.post("/", async ({ env, var: { agent } }) =>
    answer(await perform(app, openRun, agent, await readInput(env.incoming)), view, 201),
  );

  routes.get("/:id", async (c) => {
    const run = await readRun(app.read(), c.var.agent.id, c.req.param("id"));
    return run ? json(view(run)) : problem(failure("not_found", NO_SUCH_RUN));
  });

  routes.post("/:id/steps", async (c) => {
    const added = { runId: c.req.param("id") };
    return answer(
      await perform(app, recordStep, c.var.agent, await readInput(c.env.incoming, added)),
      view,
      201,
    );
  });
  return routes;
}
